// Minefield: a flood fill with a stack, depth first.

import java.util.*;

class Main {
    static final long[] START = {0, 0};
    static final long[] EDGE = {}; // Or the box to keep inside: {x0, y0, x1, y1}.
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    record Cell(long x, long y) {}

    static int digitSum(long number) {
        return number == 0 ? 0 : (int) Math.abs(number % 10) + digitSum(number / 10);
    }

    static int digitSum(Cell cell) {
        return digitSum(cell.x()) + digitSum(cell.y());
    }

    static boolean outside(Cell cell) {
        return EDGE.length > 0
            && (cell.x() < EDGE[0] || cell.y() < EDGE[1] || cell.x() > EDGE[2] || cell.y() > EDGE[3]);
    }

    static List<Cell> neighbours(Cell cell) {
        List<Cell> cells = new ArrayList<>();
        for (int[] way : DIRECTIONS) {
            cells.add(new Cell(cell.x() + way[0], cell.y() + way[1]));
        }
        return cells;
    }

    static int solve(int limit) {
        Cell start = new Cell(START[0], START[1]);
        Set<Cell> marked = new HashSet<>();
        Deque<Cell> stack = new ArrayDeque<>();
        // @show
        if (digitSum(start) > limit) return 0; // @mine.start @done.nothing
        marked.add(start);
        stack.push(start); // @push.start
        while (!stack.isEmpty()) {
            Cell here = stack.pop(); // @pop
            for (Cell cell : neighbours(here)) {
                if (marked.contains(cell)) continue; // @seen
                if (outside(cell)) continue; // @outside
                if (digitSum(cell) > limit) continue; // @mine
                marked.add(cell);
                stack.push(cell); // @push
            }
        }
        return marked.size(); // @done
        // @hide
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in).nextInt()));
    }
}
