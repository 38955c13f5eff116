// Goes before the oracle's copy of a program in JavaScript. notes.py says what each note means.

let lastReturned = "";

/** The notes on one line of the program. @param {number} line */
function Note(line) {
  /** @param {string} kind */
  const report = (kind, fields = {}) => console.error(JSON.stringify({ kind, line, ...fields }));

  /** @param {string} kind @param {number} row @param {number} col @param {number | number[]} lane @param {number} cost */
  const write = (kind, row, col, lane, cost) => {
    const standsForInfinity = 90_000_000;
    if (cost < standsForInfinity) report(kind, { row, col, lane: [lane].flat(), cost });
  };

  return {
    /** @param {number} row @param {number} col @param {number} cost */
    start: (row, col, cost, lane = 0) => write("start", row, col, lane, cost),
    keep: write.bind(null, "keep"),
    overwrite: write.bind(null, "overwrite"),
    replace: write.bind(null, "replace"),
    /** @param {number} row @param {number} col */
    origin: (row, col) => report("origin", { row, col }),
    lasting: () => report("lasting"),
    startless: () => report("startless"),

    /** Stands in for console.log. @param {unknown} value */
    print(value) {
      report("print");
      console.log(value);
    },

    /** Reports what a function returns, unless it only hands on the last value returned. @param {unknown} value */
    returned(value) {
      if (String(value) !== lastReturned) report("return", { value: String(value) });
      lastReturned = String(value);
      return value;
    },
  };
}
