// Goes before the oracle's copy of a program in JavaScript. notes.py says what each note means.

const STANDS_FOR_INFINITY = 90_000_000;

let lastReturned = "";

/** The notes on one line of the program. @param {number} line */
function Note(line) {
  /** @param {string} kind */
  const report = (kind, fields = {}) => console.error(JSON.stringify({ kind, line, ...fields }));

  /** @param {string} kind @param {number} row @param {number} col @param {number | number[]} lane @param {number} cost */
  const write = (kind, row, col, lane, cost) => {
    if (cost < STANDS_FOR_INFINITY) report(kind, { row, col, lane: [lane].flat(), cost });
  };

  return {
    /** @param {number} row @param {number} col @param {number} cost */
    start: (row, col, cost, lane = 0) => write("start", row, col, lane, cost),
    keep: write.bind(null, "keep"),
    /** @param {number} row @param {number} col @param {number | number[]} lane @param {number} cost */
    overwrite: (row, col, lane, cost) => write("overwrite", row, col, lane, Math.min(cost, STANDS_FOR_INFINITY - 1)),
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
