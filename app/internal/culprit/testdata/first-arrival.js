// risk: a Map in a class, filled by a plain queue.
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
class Search {
  constructor() {
    this.risk = new Map([["0-0", 0]]);
  }
  run() {
    const queue = [[0, 0]];
    while (queue.length) {
      const [x, y] = queue.shift();
      for (const [a, b] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
        if (!rows[b] || !rows[b][a] || this.risk.has(a + "-" + b)) continue;
        this.risk.set(a + "-" + b, this.risk.get(x + "-" + y) + Number(rows[b][a]));
        queue.push([a, b]);
      }
    }
    return this.risk.get(`${rows[0].length - 1}-${rows.length - 1}`);
  }
}
console.log(new Search().run());
