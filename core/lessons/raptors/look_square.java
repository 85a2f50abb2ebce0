// Raptors: look out from one square, with one loop for all directions.

import java.util.*;

class Main {
    static final int[] SQUARE = {0, 0};
    static final int[][] DIRECTIONS = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

    record Square(int r, int c) {}

    static int height;
    static int width;
    static char[][] rows;
    static Set<Square> safe = new HashSet<>();

    static boolean offBoard(int r, int c) {
        return r < 0 || r >= height || c < 0 || c >= width;
    }

    static List<Square> asked() {
        Square square = new Square(SQUARE[0], SQUARE[1]);
        return rows[square.r()][square.c()] == 'R' ? List.of() : List.of(square);
    }

    static int solve() {
        // @show
        for (Square square : asked()) {
            boolean seen = false; // @square
            for (int[] way : DIRECTIONS) {
                int dr = way[0], dc = way[1];
                int r = square.r(), c = square.c(); // @aim
                while (true) {
                    r += dr;
                    c += dc;
                    if (offBoard(r, c)) break; // @edge
                    if (rows[r][c] == 'R') { // @walk:no
                        seen = true; // @hit
                        break;
                    }
                }
            }
            if (!seen) safe.add(square); // @safe @danger:no
        }
        return safe.size(); // @done
        // @hide
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        rows = new char[height][];
        for (int row = 0; row < height; row++) {
            rows[row] = in.next().toCharArray();
        }
        System.out.println(solve());
    }
}
