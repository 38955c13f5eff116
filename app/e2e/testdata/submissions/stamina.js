const lines = [];
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.split(" ").map(Number)))
  .on("close", () => {
    let at = 0;
    for (let [cases] = lines[at++]; cases > 0; cases--) {
      const [h, w, obstacles, stamina, sr, sc, gr, gc] = lines[at++];
      const height = Array.from({ length: h + 1 }, () => Array(w + 1).fill(0));
      for (let i = 0; i < obstacles; i++) {
        const [r, c, l] = lines[at++];
        height[r][c] = l;
      }
      const seen = new Set([sr * 1000 + sc]), queue = [[sr, sc, stamina]];
      for (const [r, c, left] of queue) {
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          if (nr < 1 || nc < 1 || nr > h || nc > w || seen.has(nr * 1000 + nc)) continue;
          if (left < 1 || height[nr][nc] - height[r][c] > left) continue;
          seen.add(nr * 1000 + nc);
          queue.push([nr, nc, left - 1]);
        }
      }
      console.log(seen.has(gr * 1000 + gc) ? "잘했어!!" : "인성 문제있어??");
    }
    process.exit();
  });
