import java.util.Scanner;

class Main {
    static final int ROCK = -1;

    static long answer(int[][] costs) {
        // Your part: return the least cost of a route right and down from corner to corner,
        // or -1 if there is none. Every cell on it is paid for, and ROCK cannot be entered.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        int width = in.nextInt();
        int[][] costs = new int[height][width];
        for (int[] row : costs) {
            for (int col = 0; col < width; col++) {
                String word = in.next();
                row[col] = word.equals("#") ? ROCK : Integer.parseInt(word);
            }
        }
        System.out.println(answer(costs));
    }
}
