import java.util.Scanner;

class Main {
    static long answer(int limit) {
        // Your part: return how many cells can be reached from (0, 0), where a cell is a mine
        // if the digits of x and y add up to more than the limit.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int limit = in.nextInt();
        System.out.println(answer(limit));
    }
}
