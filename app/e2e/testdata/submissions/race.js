function solution(board) {
  const n = board.length, steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const best = board.map((row) => row.map(() => [Infinity, Infinity, Infinity, Infinity]));
  const queue = [[0, 0, -1, 0]];
  for (const [r, c, heading, cost] of queue) {
    steps.forEach(([dr, dc], d) => {
      const next = cost + (heading < 0 || heading === d ? 100 : 600);
      if (board[r + dr]?.[c + dc] !== 0 || next >= best[r + dr][c + dc][d]) return;
      best[r + dr][c + dc][d] = next;
      queue.push([r + dr, c + dc, d, next]);
    });
  }
  return Math.min(...best[n - 1][n - 1]);
}
