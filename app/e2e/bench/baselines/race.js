// The usual accepted solution: breadth first, with a cost for each cell and heading.
function race({ grid: board }) {
  const n = board.length;
  const dr = [-1, 0, 1, 0];
  const dc = [0, 1, 0, -1];
  const cost = Array.from({ length: n }, () => Array.from({ length: n }, () => Array(4).fill(Infinity)));
  const queue = [[0, 0, 1, 0], [0, 0, 2, 0]];
  while (queue.length > 0) {
    const [r, c, heading, spent] = queue.shift();
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= n || nc >= n || board[nr][nc] === 1) continue;
      const next = spent + (d === heading ? 100 : 600);
      if (next < cost[nr][nc][d]) {
        cost[nr][nc][d] = next;
        queue.push([nr, nc, d, next]);
      }
    }
  }
  return Math.min(...cost[n - 1][n - 1]);
}
