// race: a flat typed array that forgets the heading.
function solution(board) {
  const n = board.length
  const cost = new Int32Array(n * n).fill(1e9)
  const queue = [{ r: 0, c: 0, way: -1, paid: 0 }]
  cost[0] = 0
  for (const { r, c, way, paid } of queue) {
    ;[[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc], next) => {
      if (board[r + dr]?.[c + dc] !== 0) return
      const total = paid + (way < 0 || way === next ? 100 : 600)
      if (total > cost[(r + dr) * n + c + dc]) return
      cost[(r + dr) * n + c + dc] = total
      queue.push({ r: r + dr, c: c + dc, way: next, paid: total })
    })
  }
  return cost[n * n - 1]
}
