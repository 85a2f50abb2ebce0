class Solution {
    public List<String> mixed(char[][] grid, List<List<Long>> numbers, double part, String word) {
        Pair<Character, Long> pair = new Pair<>(grid[1][0], numbers.get(0).get(1));
        return Stream.of(pair, part, word).map(String::valueOf).collect(Collectors.toList());
    }

    class Inner {
        int twice(int number) { return 2 * number; }
    }

    public void flip(boolean[] lights) {
        lights[0] = !lights[0];
    }
}
