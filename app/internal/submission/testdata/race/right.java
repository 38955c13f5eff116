import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int n = board.length;
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int[][][] cost = new int[n][n][4];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, -1, 0});
        int best = Integer.MAX_VALUE;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == n - 1 && at[1] == n - 1) best = Math.min(best, at[3]);
            for (int d = 0; d < 4; d++) {
                int r = at[0] + dr[d], c = at[1] + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] == 1) continue;
                int paid = at[3] + (at[2] == -1 || at[2] == d ? 100 : 600);
                if (cost[r][c][d] == 0 || paid < cost[r][c][d]) {
                    cost[r][c][d] = paid;
                    queue.add(new int[] {r, c, d, paid});
                }
            }
        }
        System.out.println("debug");
        return best;
    }
}
