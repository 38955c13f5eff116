// Times the bench's wasm and the baselines side by side, in a page of their own.
"use strict";

/** @typedef {{baseline: Function, plain: object, handle: number}} Board */

const lab = {
  /** @type {Board[]} */
  boards: [],

  async start() {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(fetch("bench.wasm"), go.importObject);
    go.run(instance);
  },

  /** @param {string} file @returns {Promise<number>} the board's place in boards */
  async load(file) {
    const { puzzle, text, ...plain } = await (await fetch(file)).json();
    return this.boards.push({ baseline: globalThis[puzzle], plain, handle: wasm.load(puzzle, text) }) - 1;
  },

  /**
   * Takes the boards in turn, so that the CPU cannot learn the branches of one.
   * @param {string} call "baseline", or a call of the wasm
   * @param {number[]} places
   * @param {number} passes
   * @returns {{ms: number, answers: string[]}} the time of one call, and each board's answer
   */
  time(call, places, passes) {
    const boards = places.map((place) => this.boards[place]);
    const handles = boards.map((board) => board.handle);
    let answers = [];
    const start = performance.now();
    if (call === "baseline") {
      for (let pass = 0; pass < passes; pass++) answers = boards.map((board) => board.baseline(board.plain));
    } else {
      answers = wasm.repeat(call, passes, ...handles);
    }
    return { ms: (performance.now() - start) / (passes * boards.length), answers: answers.map(String) };
  },

  /** @param {string} call @param {number} place */
  allocated(call, place) {
    return wasm.allocated(call, this.boards[place].handle);
  },
};
