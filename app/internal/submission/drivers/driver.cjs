// Loaded before the submitted code, to give it the surroundings of a judge.
"use strict";
const fs = require("fs");
const { readFileSync, writeFileSync } = fs;

// Windows has no /dev/stdin, and "dev/stdin" works on a judge that runs in "/".
fs.readFileSync = (path, ...rest) => readFileSync(/^\.?\/?dev\/stdin$/.test(String(path)) ? "input.txt" : path, ...rest);

/** @param {(board: number[][]) => unknown} solution */
globalThis.pathpadCall = (solution) => {
  writeFileSync("answer.txt", String(solution(JSON.parse(readFileSync("input.txt", "utf8")))));
};
