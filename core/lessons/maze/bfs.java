// Maze: breadth-first search. It prints the cost of its path, or -1.

import java.util.*;

class Main {
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    // {x, y, cost} of the cells whose character does not tell it. Water has 0.
    static final int[][] UNDER = {};

    record Cell(int x, int y) {}

    static int height;
    static int width;
    static char[][] rows;
    static Map<Cell, Cell> parent = new HashMap<>();

    // What it costs to enter a cell. A wall has -1. Water has 0, and costs 1.
    static int price(int x, int y) {
        for (int[] under : UNDER) {
            if (under[0] == x && under[1] == y) return under[2];
        }
        char held = x < 0 || x >= width || y < 0 || y >= height ? '#' : rows[y][x];
        if (Character.isDigit(held)) return held - '0';
        return held == '#' ? -1 : held == '=' ? 0 : held == '~' ? 5 : 1;
    }

    // A diagonal may not cut a corner, and water is entered only from water.
    static boolean blocked(Cell here, Cell cell) {
        int sides = Math.min(price(here.x(), cell.y()), price(cell.x(), here.y()));
        return Math.min(price(cell.x(), cell.y()), sides) < Math.min(price(here.x(), here.y()), 1);
    }

    static double cost(Cell here, Cell cell) {
        double length = Math.hypot(cell.x() - here.x(), cell.y() - here.y());
        return Math.max(price(cell.x(), cell.y()), 1) * length;
    }

    static List<Cell> neighbours(Cell cell) {
        List<Cell> cells = new ArrayList<>();
        for (int[] way : DIRECTIONS) {
            cells.add(new Cell(cell.x() + way[0], cell.y() + way[1]));
        }
        return cells;
    }

    static List<Cell> wayBack(Cell last) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = last; cell != null; cell = parent.get(cell)) {
            cells.add(cell);
        }
        return cells;
    }

    static Cell find(char mark, Cell otherwise) {
        for (int y = 0; y < height; y++) {
            int x = new String(rows[y]).indexOf(mark);
            if (x >= 0) return new Cell(x, y);
        }
        return otherwise;
    }

    static double solve(Cell start, Cell goal) {
        Map<Cell, Double> g = new HashMap<>(Map.of(start, 0.0)); // The cost of the way to a cell.
        Queue<Cell> queue = new ArrayDeque<>();
        List<Cell> path = new ArrayList<>();
        // @show
        queue.add(start); // @push.start
        while (!queue.isEmpty()) {
            Cell here = queue.remove(); // @pop
            if (here.equals(goal)) {
                for (Cell cell : wayBack(goal)) {
                    path.add(cell); // @path
                }
                return g.get(goal); // @found
            }
            for (Cell cell : neighbours(here)) {
                if (blocked(here, cell)) continue; // @wall
                if (g.containsKey(cell)) continue; // @seen
                g.put(cell, g.get(here) + cost(here, cell));
                parent.put(cell, here);
                queue.add(cell); // @push
            }
        }
        return -1; // @no-path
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
        double cost = solve(find('S', find('E', null)), find('E', find('S', null)));
        System.out.printf(Locale.ROOT, cost % 1 == 0 ? "%.0f%n" : "%.8f%n", cost);
    }
}
