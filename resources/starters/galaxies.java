import java.util.Scanner;

class Main {
    static long answer(String[] rows, long factor) {
        // Your part: return the sum of the distances between all pairs of # cells,
        // where each empty row and column counts as `factor` of them.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        int width = in.nextInt();
        long factor = in.nextLong();
        String[] rows = new String[height];
        for (int row = 0; row < height; row++) {
            rows[row] = in.next();
        }
        System.out.println(answer(rows, factor));
    }
}
