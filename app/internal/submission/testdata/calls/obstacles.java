class Solution {
    public int shortestPath(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        Map<Pair<Integer, Integer>, Integer> mostLeft = new HashMap<>();
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) return at[3];
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int y = at[0] + step[0], x = at[1] + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                int left = at[2] - grid[y][x];
                if (left <= mostLeft.getOrDefault(new Pair<>(y, x), -1)) continue;
                mostLeft.put(new Pair<>(y, x), left);
                queue.add(new int[] {y, x, left, at[3] + 1});
            }
        }
        return -1;
    }
}
