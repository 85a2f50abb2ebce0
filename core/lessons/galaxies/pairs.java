// Galaxies: move each galaxy, and then measure each pair. The sum must fit in 64 bits.

import java.util.*;

class Main {
    record Place(long r, long c) {}

    static int height;
    static int width;
    static char[][] rows;

    static List<Place> galaxies() {
        List<Place> found = new ArrayList<>();
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (rows[r][c] == '#') found.add(new Place(r, c));
            }
        }
        return found;
    }

    static boolean isEmptyRow(int r) {
        return new String(rows[r]).indexOf('#') < 0;
    }

    static boolean isEmptyCol(int c) {
        return Arrays.stream(rows).noneMatch(row -> row[c] == '#');
    }

    // How many of the empty lines come before this one.
    static long before(long line, List<Integer> empty) {
        return empty.stream().filter(other -> other < line).count();
    }

    static List<Place[]> pairsOf(List<Place> places) {
        List<Place[]> pairs = new ArrayList<>();
        for (int a = 0; a < places.size(); a++) {
            for (int b = a + 1; b < places.size(); b++) {
                pairs.add(new Place[] {places.get(a), places.get(b)});
            }
        }
        return pairs;
    }

    static long distance(Place a, Place b) {
        return Math.abs(a.r() - b.r()) + Math.abs(a.c() - b.c());
    }

    static long solve(long factor) {
        // @show
        var emptyRows = new ArrayList<Integer>(); // @scan-rows
        for (int r = 0; r < height; r++) {
            if (isEmptyRow(r)) emptyRows.add(r); // @row.empty @row:no
        }
        var emptyCols = new ArrayList<Integer>(); // @scan-columns
        for (int c = 0; c < width; c++) {
            if (isEmptyCol(c)) emptyCols.add(c); // @column.empty @column:no
        }
        long growth = factor - 1; // @open
        List<Place> moved = new ArrayList<>();
        for (Place galaxy : galaxies()) {
            long r = galaxy.r(), c = galaxy.c();
            long down = growth * before(r, emptyRows);
            long right = growth * before(c, emptyCols);
            moved.add(new Place(r + down, c + right)); // @move
        }
        long total = 0; // @pairs
        for (Place[] pair : pairsOf(moved)) {
            Place a = pair[0], b = pair[1];
            total += distance(a, b); // @pair
        }
        return total; // @done
        // @hide
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        long factor = in.nextLong();
        rows = new char[height][];
        for (int row = 0; row < height; row++) {
            rows[row] = in.next().toCharArray();
        }
        System.out.println(solve(factor));
    }
}
