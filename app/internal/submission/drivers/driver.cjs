// Loaded before the submitted code, to give it the surroundings of a judge.
"use strict";
const fs = require("fs");
const { readFileSync, writeFileSync } = fs;

// Judges run Linux, and code asks so as to choose between /dev/stdin and a file of its author's.
Object.defineProperty(process, "platform", { value: "linux" });

// Windows has no /dev/stdin, and "dev/stdin" works on a judge that runs in "/".
for (const name of ["readFileSync", "readFile", "openSync", "open", "createReadStream"]) {
  const original = fs[name];
  fs[name] = (path, ...rest) => original(/^\.?\/?dev\/stdin$/.test(String(path)) ? "input.txt" : path, ...rest);
}

// LeetCode's queue, as in web/sandbox-call.js.
class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = items; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#head = this.#items.length; }
}
if (process.env.PATHPAD_IMPORTS) Object.assign(globalThis, { Queue });

/** @param {(...args: unknown[]) => unknown} solution */
globalThis.pathpadCall = (solution) => {
  const args = readFileSync("input.txt", "utf8").trim().split("\n").map((line) => JSON.parse(line));
  writeFileSync("answer.txt", String(solution(...args)));
};
