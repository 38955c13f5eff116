function solution(board) {
  const row = board.findIndex((line) => line.includes("R"));
  const queue = [[row, board[row].indexOf("R"), 0]], seen = new Set();
  for (const [r, c, moves] of queue) {
    if (board[r][c] === "G") return moves;
    for (const [down, right] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      let y = r, x = c;
      while ((board[y + down]?.[x + right] ?? "D") !== "D") [y, x] = [y + down, x + right];
      if (!seen.has(`${y} ${x}`)) queue.push([y, x, moves + 1]);
      seen.add(`${y} ${x}`);
    }
  }
  return -1;
}
