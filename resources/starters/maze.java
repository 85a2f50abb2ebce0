import java.util.Scanner;

class Main {
    static long answer(String[] rows) {
        // Your part: return the least cost of a path from S to E, or -1 if there is none.
        // A move costs 1, or 5 into a ~, and # is a wall.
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
