const solution = (board) => {
  const n = board.length;
  const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const cost = board.map((row) => row.map(() => Array(4).fill(Infinity)));
  const queue = [[0, 0, 0, 0], [0, 0, 1, 0]];
  while (queue.length) {
    const [r, c, last, paid] = queue.shift();
    moves.forEach(([dr, dc], d) => {
      const nr = r + dr, nc = c + dc;
      if (board[nr]?.[nc] !== 0) return;
      const next = paid + (d === last ? 100 : 600);
      if (next < cost[nr][nc][d]) {
        cost[nr][nc][d] = next;
        queue.push([nr, nc, d, next]);
      }
    });
  }
  console.log("debug", n);
  return Math.min(...cost[n - 1][n - 1]);
}
console.log(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]])) // 900
