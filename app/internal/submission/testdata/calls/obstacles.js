var shortestPath = function (grid, k) {
  const mostLeft = grid.map((row) => row.map(() => -1));
  const queue = new Queue([[0, 0, k, 0]]);
  while (!queue.isEmpty()) {
    const [r, c, left, moves] = queue.dequeue();
    if (r === grid.length - 1 && c === grid[0].length - 1) return moves;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (grid[y]?.[x] === undefined || left - grid[y][x] <= mostLeft[y][x]) continue;
      mostLeft[y][x] = left - grid[y][x];
      queue.enqueue([y, x, mostLeft[y][x], moves + 1]);
    }
  }
  return -1;
};
