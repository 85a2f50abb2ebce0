import java.util.Scanner;

class Main {
    static long answer(String[] rows) {
        // Your part: return how many groups of # cells there are, joined by their sides.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        int width = in.nextInt();
        String[] rows = new String[height];
        for (int row = 0; row < height; row++) {
            rows[row] = in.next();
        }
        System.out.println(answer(rows));
    }
}
