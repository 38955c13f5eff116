// obstacles: a set of strings that forgets the breaks left.
var shortestPath = function (grid, k) {
  const seen = new Set(["0,0"]);
  let level = [[0, 0, k]];
  for (let steps = 0; level.length > 0; steps++) {
    const next = [];
    for (const [r, c, left] of level) {
      if (r === grid.length - 1 && c === grid[0].length - 1) return steps;
      for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
        if (grid[y]?.[x] === undefined || left < grid[y][x] || seen.has(`${y},${x}`)) continue;
        seen.add(`${y},${x}`);
        next.push([y, x, left - grid[y][x]]);
      }
    }
    level = next;
  }
  return -1;
};
