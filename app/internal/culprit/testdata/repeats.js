// moon: rows reached through a variable, a border, and no rule against repeats.
const [[n, m], ...fuel] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const dp = [];
for (let r = 0; r < n; r++) dp.push(Array(m + 2).fill(Infinity));
for (let r = 0; r < n; r++) {
  const row = dp[r];
  for (let c = 1; c <= m; c++) {
    row[c] = fuel[r][c - 1] + (r ? Math.min(...dp[r - 1].slice(c - 1, c + 2)) : 0);
  }
}
console.log(Math.min(...dp[n - 1]));
