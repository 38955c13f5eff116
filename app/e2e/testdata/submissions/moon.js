const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
let best = rows[0].map((fuel) => [fuel, fuel, fuel]);
for (const row of rows.slice(1)) {
  best = row.map((fuel, c) => [0, 1, 2].map((d) => {
    const from = best[c + d - 1];
    return from ? fuel + Math.min(from[(d + 1) % 3], from[(d + 2) % 3]) : Infinity;
  }));
}
console.log(Math.min(...best.flat()));
