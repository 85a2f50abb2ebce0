import java.util.Scanner;

class Main {
    static long answer(int n) {
        // Your part: return in how many ways n queens can stand on an n by n board with no attack.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        System.out.println(answer(n));
    }
}
