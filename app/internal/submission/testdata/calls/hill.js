const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const height = (r, c) => rows[r][c].replace("S", "a").replace("E", "z").charCodeAt(0);
const row = rows.findIndex((line) => line.includes("S"));
const queue = [[row, rows[row].indexOf("S"), 0]], seen = new Set();
for (const [r, c, moves] of queue) {
  if (rows[r][c] === "E") {
    console.log(moves);
    break;
  }
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (!rows[y]?.[x] || height(y, x) > height(r, c) + 1 || seen.has(`${y} ${x}`)) continue;
    seen.add(`${y} ${x}`);
    queue.push([y, x, moves + 1]);
  }
}
