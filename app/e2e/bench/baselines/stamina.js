// The usual accepted solution: breadth first, with a table of visited cells.
function stamina({ grid: height, params: [strength], start, goal }) {
  const h = height.length;
  const w = height[0].length;
  const dr = [-1, 0, 1, 0];
  const dc = [0, 1, 0, -1];
  const visited = Array.from({ length: h }, () => Array(w).fill(false));
  const queue = [[start[0], start[1], strength]];
  visited[start[0]][start[1]] = true;
  while (queue.length > 0) {
    const [r, c, left] = queue.shift();
    if (r === goal[0] && c === goal[1]) return "잘했어!!";
    if (left === 0) continue;
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= h || nc >= w || visited[nr][nc]) continue;
      if (height[nr][nc] - height[r][c] > left) continue;
      visited[nr][nc] = true;
      queue.push([nr, nc, left - 1]);
    }
  }
  return "인성 문제있어??";
}
