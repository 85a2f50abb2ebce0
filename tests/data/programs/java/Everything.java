package course.week3;

import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Uses much of the language and its collections. Its file's name is not its class's. */
public class Tour {
    interface Sizes { int SIDE = 3; int[] STEPS = {-1, 0, 1}; }
    enum Heading { UP, DOWN; static int turns; Heading turned() { turns++; return values()[1 - ordinal()]; } }
    record Cell(int row, int col) { Cell { if (row < 0) throw new IllegalArgumentException("row"); } }

    static class Point implements Comparable<Point> {
        final int x, y;
        int visits = 1;
        Point(int x, int y) { this.x = x; this.y = y; }
        Point(int both) { this(both, both); visits++; }
        int sum() { return x + y; }
        @Override public boolean equals(Object o) { if (!(o instanceof Point p)) return false; return x == p.x && y == p.y; }
        @Override public int hashCode() { return 31 * x + sum(); }
        @Override public int compareTo(Point o) { return sum() - o.sum(); }
        @Override public String toString() { return x + "/" + y; }
    }

    static class Box<T extends Comparable<T>> {
        private T best;
        private int offers;
        class Counter { void count() { offers += 1; } }
        <U extends T> T offer(U item) { new Counter().count(); return best = best == null || item.compareTo(best) > 0 ? item : best; }
    }

    static class Recent extends LinkedHashMap<Integer, Integer> {
        Recent() { super(4, 0.75f, true); }
        @Override protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 2; }
        void note(int key) { put(key, key * key); }
    }

    static int calls, comparisons = 0;
    static final long[] memo;
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    static { memo = new long[8]; }

    static long fib(int n) {
        calls++;
        return n < 2 ? n : memo[n] != 0 ? memo[n] : (memo[n] = fib(n - 1) + fib(n - 2));
    }

    static int drain(Deque<Integer> stack, int top) {
        return stack.isEmpty() ? top : top + drain(stack, stack.pop());
    }

    static void statements() throws IOException {
        BufferedReader in = new BufferedReader(new StringReader("a\nb"));
        String line;
        while ((line = in.readLine()) != null) out.print(line);
        final int chosen;
        for (;;) { chosen = 2; break; }
        int late, i = 0, j;
        while (true) { late = i++; if (late == chosen) break; }
        do i--; while (i > 0 && (j = i) > 0);
        outer:
        for (int row : Sizes.STEPS)
            for (j = 0; j < Sizes.SIDE; ) {
                if (++j == 2) continue outer;
                else if (row > 0) break outer;
                else continue;
            }
        for (var each : List.of("x")) break;
        final var sizes = new int[] {1, 2};
        switch (late) { case 1: int unused = 0; case 2: unused = 5; i += unused; break; default: }
        switch (line == null ? "none" : line) { case "none" -> i++; default -> throw new Error(); }
        sizes[0] = switch (i) { case 6 -> { int twice = i * 2; i = 0; yield twice; } default -> 0; };
        char letter = 'a';
        byte small = 1;
        out.println(letter++ + " " + ++letter + (small += 2) + sizes[0] + Heading.UP.turned());
        try (Scanner words = new Scanner("7")) { sizes[1] = 1 / (words.nextInt() - 7); }
        catch (ArithmeticException | NoSuchElementException e) { out.println(e.getMessage()); }
        finally { i = -1; }
        int[][] ragged = new int[2][];
        try { ragged[1][0] = 1; } catch (NullPointerException e) { out.println(e.getMessage().contains("gridstep")); }
        try { new Cell(-1, 0); } catch (RuntimeException e) { out.println(e); }
        synchronized (out) { assert i < 0; }
        out.println("""
            größer""" + fib(7) + calls);
    }

    static void sequences() {
        int[][] table = new int[3][3];
        int at = 0;
        table[at++][at++] = table[2][2] += 4;
        Arrays.fill(table[1], 7);
        System.arraycopy(table[1], 0, table[2], 0, 2);
        Arrays.stream(table).forEach(Arrays::sort);
        IntStream.range(0, 3).forEach(k -> table[k][k]++);
        List<Integer> list = new ArrayList<>(List.of(5, 3, 8, 1));
        list.remove(at--);
        list.remove(Integer.valueOf(3));
        list.add(list.remove(0));
        list.add(1, 9);
        list.set(0, list.set(2, list.get(0)));
        Collections.reverse(list);
        Stream.of(2, 4).forEach(list::add);
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() == 9) it.remove();
        List<Integer> head = list.subList(0, 2);
        list.set(0, 6);
        head.clear();
        Integer[] boxed = {3, 1, 2};
        Collections.sort(Arrays.asList(boxed));
        Deque<Integer> deque = new ArrayDeque<>(list);
        deque.push(deque.pollLast() + deque.pop());
        deque.offerFirst(1);
        deque.addAll(list);
        Stack<Character> stack = new Stack<>();
        stack.push('(');
        stack.push('[');
        stack.pop();
        StringBuilder[] rows = {new StringBuilder("..")};
        rows[0].append(1).append('x').setCharAt(0, '#');
        rows[0].deleteCharAt(1).insert(0, "ab").reverse();
        out.println(Arrays.deepToString(table) + list + drain(deque, 0) + stack + rows[0] + boxed[0]);
    }

    static void keys() {
        Set<Point> seen = new HashSet<>();
        if (seen.add(new Point(1)) && seen.add(new Point(1, 2)) && !seen.add(new Point(1, 1))) seen.remove(new Point(1));
        seen.iterator().next().visits += 2;
        Map<Cell, List<Integer>> lists = new HashMap<>();
        for (int k = 0; k < 3; k++) lists.computeIfAbsent(new Cell(k % 2, 0), key -> new ArrayList<>()).add(k);
        Map<String, Long> counts = new TreeMap<>();
        Set<String> names = counts.keySet();
        for (String word : "b a b c".split(" ")) counts.merge(word, 1L << 40, Long::sum);
        for (Map.Entry<String, Long> entry : counts.entrySet()) if (entry.getKey().equals("b")) { entry.setValue(0L); continue; }
        names.remove("a");
        counts.values().removeIf(count -> count > 0);
        TreeSet<Point> sorted = new TreeSet<>(List.of(new Point(3), new Point(2), new Point(0, 1)));
        sorted.pollFirst();
        sorted.remove(new Point(1, 3));
        Recent recent = new Recent();
        for (int key : new int[] {1, 2, 1, 3}) recent.note(key);
        out.println(seen + " " + lists.get(new Cell(0, 0)) + counts + sorted + recent);
    }

    static void heaps() {
        PriorityQueue<Point> natural = new PriorityQueue<>();
        PriorityQueue<Point> greatest = new PriorityQueue<>(Comparator.comparingInt(Point::sum).reversed());
        Queue<int[]> counted = new PriorityQueue<>((a, b) -> { comparisons++; return a[0] - b[0]; });
        for (int k = 0; k < 7; k++) {
            natural.add(new Point(k % 3, k % 2));
            greatest.offer(new Point(k % 2, k % 4));
            counted.add(new int[] {7 - k});
        }
        while (!natural.isEmpty()) out.print(natural.poll() + " " + greatest.remove() + " " + counted.poll()[0] + ",");
        out.println(comparisons);
    }

    static void functions() {
        Box<String> box = new Box<>();
        box.offer("b");
        int[] total = {0};
        IntUnaryOperator add = n -> { total[0] += n; return total[0]; };
        Supplier<Runnable> maker = () -> new Runnable() {
            int runs;
            public void run() { Runnable inner = () -> runs++; inner.run(); total[0] += runs; }
        };
        maker.get().run();
        List<String> words = Stream.of(1, 2).map(n -> { String word = "w" + add.applyAsInt(n); return word; }).toList();
        out.println(box.offer("a") + words);
    }

    static void neighbours(int at, IntConsumer take) {
        take.accept(at - 1);
        take.accept(at + 1);
    }

    static void streams() {
        int[][] grid = Stream.of("12", "34").map(row -> row.chars().map(Character::getNumericValue).toArray()).toArray(int[][]::new);
        int[][] copy = Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
        int[] top = grid[0].clone();
        copy[1][0] = top[1]++;
        List<Integer> found = new ArrayList<>();
        List<Integer> shown = Collections.unmodifiableList(found);
        found.add(5);
        IntConsumer keep = found::add;
        keep.accept(6);
        neighbours(8, found::add);
        List<Long> wide = Stream.of(1L).flatMap(n -> { List<Long> both = List.of(n, -n); return both.stream(); }).toList();
        long sum = IntStream.range(0, 8).parallel().mapToLong(n -> { return fib(n); }).sum();
        out.println(Arrays.deepToString(copy) + shown + wide + sum);
    }

    /** The class `course` hides the package of that name. */
    static class course { static Cell origin() { return new Cell(0, 0); } }

    public static void main(String[] args) throws Exception {
        Thread deep = new Thread(null, () -> {
            sequences();
            keys();
        }, "deep", 1 << 26);
        statements();
        deep.start();
        deep.join();
        heaps();
        functions();
        streams();
        out.println(course.origin());
        out.flush();
        System.err.println("done");
        System.out.println(42);
        System.exit(0);
    }
}
