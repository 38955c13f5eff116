// game-map: the input overwritten, and no check that the goal was reached.
function solution(maps) {
  const queue = [[0, 0]];
  while (queue.length) {
    const [r, c] = queue.shift();
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (!maps[y] || maps[y][x] !== 1 || y + x === 0) continue;
      maps[y][x] += maps[r][c];
      queue.push([y, x]);
    }
  }
  return maps.at(-1).at(-1);
}
