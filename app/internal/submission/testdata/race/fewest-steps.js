function solution(board) {
  const n = board.length;
  let layer = new Map([["0,0,-1", 0]]);
  for (;;) {
    const next = new Map();
    let fewest = Infinity;
    for (const [key, paid] of layer) {
      const [r, c, last] = key.split(",").map(Number);
      if (r === n - 1 && c === n - 1) fewest = Math.min(fewest, paid);
      [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc], d) => {
        if (board[r + dr]?.[c + dc] !== 0) return;
        const to = [r + dr, c + dc, d].join();
        next.set(to, Math.min(next.get(to) ?? Infinity, paid + (last < 0 || last === d ? 100 : 600)));
      });
    }
    if (fewest < Infinity) return fewest;
    layer = next;
  }
}
