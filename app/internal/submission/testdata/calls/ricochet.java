import java.util.ArrayDeque;

class Solution {
    public int solution(String[] board) {
        int rows = board.length, cols = board[0].length(), start = String.join("", board).indexOf('R');
        boolean[][] seen = new boolean[rows][cols];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start / cols, start % cols, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (board[at[0]].charAt(at[1]) == 'G') return at[2];
            for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int y = at[0], x = at[1];
                while (isOpen(board, y + step[0], x + step[1])) {
                    y += step[0];
                    x += step[1];
                }
                if (!seen[y][x]) queue.add(new int[] {y, x, at[2] + 1});
                seen[y][x] = true;
            }
        }
        return -1;
    }

    boolean isOpen(String[] board, int y, int x) {
        return y >= 0 && y < board.length && x >= 0 && x < board[0].length() && board[y].charAt(x) != 'D';
    }
}
