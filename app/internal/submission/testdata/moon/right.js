const [[n, m], ...fuel] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((line) => line.split(" ").map(Number));
let above = fuel[0].map((f) => [f, f, f]);
for (let i = 1; i < n; i++) {
  above = fuel[i].map((f, j) =>
    [0, 1, 2].map((d) => {
      const from = above[j + 1 - d];
      return from ? Math.min(from[(d + 1) % 3], from[(d + 2) % 3]) + f : Infinity;
    }));
}
console.log(Math.min(...above.flat()));
