import java.io.*;
import java.nio.file.*;
import java.util.*;

/** The first word of its input says what it does. */
public class Faults {
    static int down(int depth) {
        return down(depth + 1) + 1;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int[][] grid = {{1, 2}, {3, 4}, null};
        List<String> rows = List.of("ab", "cd");
        int r = 1, c = 1;
        switch (in.next()) {
            case "column" -> grid[r][c + 1] = 0;
            case "row" -> r = grid[r - 2][c];
            case "letter" -> r = rows.get(r).charAt(c + 4);
            case "null" -> grid[r + 1][c]++;
            case "recursion" -> down(0);
            case "thread" -> new Thread(null, () -> {
                int zero = grid[0][0] - 1;
                System.out.println(1 / zero);
            }, "deep", 1 << 20).start();
            case "exit" -> System.exit(r + 2);
            case "loop" -> { while (r > 0) { c = 1; } }
            case "file" -> System.out.println(Files.readAllLines(Path.of("day" + r + "/in.txt")).size());
            case "beside" -> System.out.println(Twice.of(21));
            case "cast" -> new TreeSet<Faults>().add(new Faults());
            case "static" -> r = Unmade.size;
            case "sorted" -> {
                TreeSet<int[]> heap = new TreeSet<>(Comparator.comparingInt(item -> -item[0]));
                for (int k = 0; k < 7; k++) heap.add(new int[] {k * 3 % 5});
                heap.pollFirst();
                heap.remove(new int[] {1});
                System.out.println(Arrays.deepToString(heap.toArray()));
            }
            case "judge" -> {
                try (PrintWriter answer = new PrintWriter(new FileWriter("maze.out"))) { answer.println(6 * 7); }
            }
            case "many" -> {
                Deque<int[]> recent = new ArrayDeque<>();
                for (int k = 0; k < 30_000; k++) {
                    recent.add(new int[] {k});
                    if (recent.size() > 2) recent.poll();
                }
                System.out.println(recent.size());
            }
            default -> {
                PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> b[0] - a[0]);
                for (int k = 0; k < 12; k++) heap.add(new int[] {k * 7 % 4, k});
                StringJoiner order = new StringJoiner(", ", "[", "]");
                for (var copy = new PriorityQueue<>(heap); !copy.isEmpty(); ) order.add(Arrays.toString(copy.poll()));
                System.out.println(order);
            }
        }
    }
}

class Unmade {
    static int size = Integer.parseInt("x");
}
