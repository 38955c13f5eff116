// The usual accepted solution: scanf, and a cost for each cell and last move.
#include <stdio.h>

#define SIDE 1000
#define INF 1000000000

static int dp[SIDE][SIDE][3];

static int min(int a, int b) { return a < b ? a : b; }

int main(void) {
  int n, m, fuel, best = INF;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (scanf("%d", &fuel) != 1) return 1;
      if (r == 0) {
        dp[r][c][0] = dp[r][c][1] = dp[r][c][2] = fuel;
        continue;
      }
      dp[r][c][0] = c + 1 < m ? min(dp[r - 1][c + 1][1], dp[r - 1][c + 1][2]) + fuel : INF;
      dp[r][c][1] = min(dp[r - 1][c][0], dp[r - 1][c][2]) + fuel;
      dp[r][c][2] = c > 0 ? min(dp[r - 1][c - 1][0], dp[r - 1][c - 1][1]) + fuel : INF;
    }
  }
  for (int c = 0; c < m; c++) {
    for (int move = 0; move < 3; move++) best = min(best, dp[n - 1][c][move]);
  }
  printf("%d\n", best);
  return 0;
}
