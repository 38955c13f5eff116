// Part of the sandbox (see sandbox.js): how a judge calls a function.

/**
 * @typedef {object} Call
 * @property {string} name of the function, or "" where the code reads standard input
 * @property {string} className of which it may be a method, or ""
 */

/**
 * An expression that gives the function, in the scope of code that declares it.
 * @param {Call} call
 */
function declaredFunction({ name, className }) {
  if (!name) return "undefined";
  const plain = `typeof ${name} === "function" ? ${name} : undefined`;
  if (!className) return plain;
  return `typeof ${className} === "function" ? (...args) => new ${className}().${name}(...args) : ${plain}`;
}

/** The input has a line of JSON for each argument. */
const argumentsIn = (/** @type {string} */ input) => input.trim().split("\n").map((line) => JSON.parse(line));

/** What LeetCode lets code use unannounced. It is made anew for each run, which may change it. */
function impliedGlobals() {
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
  return { Queue };
}
