const numbers = [];
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => numbers.push(...line.split(" ").map(Number)))
  .on("close", () => {
    let at = 0;
    const take = (n) => numbers.slice(at, (at += n));
    for (let [t] = take(1); t > 0; t--) {
      const [h, w, o, f, xs, ys, xe, ye] = take(8);
      const height = Array.from({ length: h + 1 }, () => Array(w + 1).fill(0));
      for (let i = 0; i < o; i++) {
        const [x, y, level] = take(3);
        height[x][y] = level;
      }
      const seen = height.map((row) => row.map(() => false));
      const queue = [[xs, ys, f]];
      seen[xs][ys] = true;
      for (const [x, y, left] of queue) {
        for (const [nx, ny] of [[x, y + 1], [x + 1, y], [x, y - 1], [x - 1, y]]) {
          if (nx < 1 || ny < 1 || nx > h || ny > w || seen[nx][ny]) continue;
          if (left < 1 || left < height[nx][ny] - height[x][y]) continue;
          seen[nx][ny] = true;
          queue.push([nx, ny, left - 1]);
        }
      }
      console.log(seen[xe][ye] ? "잘했어!!" : "인성 문제있어??");
    }
    process.exit();
  });
