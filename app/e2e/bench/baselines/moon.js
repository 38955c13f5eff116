// The usual accepted solution: row by row, with a cost for each cell and last move.
function moon({ grid: fuel }) {
  const n = fuel.length;
  const m = fuel[0].length;
  const dp = Array.from({ length: n }, () => Array.from({ length: m }, () => Array(3).fill(Infinity)));
  for (let c = 0; c < m; c++) dp[0][c].fill(fuel[0][c]);
  for (let r = 1; r < n; r++) {
    for (let c = 0; c < m; c++) {
      if (c + 1 < m) dp[r][c][0] = Math.min(dp[r - 1][c + 1][1], dp[r - 1][c + 1][2]) + fuel[r][c];
      dp[r][c][1] = Math.min(dp[r - 1][c][0], dp[r - 1][c][2]) + fuel[r][c];
      if (c > 0) dp[r][c][2] = Math.min(dp[r - 1][c - 1][0], dp[r - 1][c - 1][1]) + fuel[r][c];
    }
  }
  let best = Infinity;
  for (let c = 0; c < m; c++) best = Math.min(best, ...dp[n - 1][c]);
  return best;
}
