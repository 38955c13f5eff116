// Rewrites a solution so that it tells a watcher of each store, push, return and print.
// Package culprit documents the trace. No line moves, and no value changes.

import { parser } from "@lezer/javascript";

export { newWatcher } from "./watch-trace.js";

/** @typedef {ReturnType<typeof parser.parse>["topNode"]} Syntax */

const CHANGING_METHODS = new Set(["add", "set", "push", "unshift", "enqueue", "insert", "offer", "heappush"]);
const PRINTING_CALLS = /^(console\.(log|info)|process\.stdout\.write|(\w+\.)?write(File)?Sync)$/;
const DOTTED_NAME = /^(?!super\b)[\p{L}_$][\p{L}\d_$]*(\.#?[\p{L}_$][\p{L}\d_$]*)*$/u;
const FUNCTIONS = new Set(["Script", "FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"]);
const MOST_VARIABLES = 60;

/**
 * Returns the source with calls to the global `__watch`.
 * @param {string} source
 */
export function instrument(source) {
  /** @type {Syntax[]} */
  const nodes = [];
  parser.parse(source).iterate({ enter: ({ node }) => void nodes.push(node) });

  const rewriter = new Rewriter(source, nodes);
  for (const node of nodes) rewriter.visit(node);
  return rewriter.result();
}

/** @param {Syntax} node */
function isIndexed(node) {
  return node.name === "MemberExpression" && node.lastChild?.name === "]";
}

/** @param {Syntax} node */
function isStoredTo(node) {
  const parent = node.parent;
  if (!parent) return false;
  // The parser takes the "=" of [a[i], a[j]] = … for an error.
  if (parent.name === "ArrayExpression") return parent.nextSibling?.firstChild?.name === "Equals";
  return parent.name === "PostfixExpression" || (parent.name === "AssignmentExpression" && parent.from === node.from);
}

/** The parts of a node, without comments. @param {Syntax} node */
function partsOf(node) {
  const parts = [];
  for (let part = node.firstChild; part; part = part.nextSibling) {
    if (!part.name.endsWith("Comment")) parts.push(part);
  }
  return parts;
}

class Rewriter {
  /** @param {string} source @param {Syntax[]} nodes */
  constructor(source, nodes) {
    this.source = source;
    /** @type {{at: number, order: number, text: string}[]} */
    this.insertions = [];
    this.definitions = nodes.filter((node) => this.definesVariable(node));
    this.lineEnds = [...source.matchAll(/\r\n?|\n/g)].map((match) => match.index ?? 0);
  }

  /** @param {Syntax} node */
  text(node) {
    return this.source.slice(node.from, node.to);
  }

  /** @param {Syntax} node */
  line(node) {
    return 1 + this.lineEnds.filter((end) => end < node.from).length;
  }

  /** @param {Syntax} node */
  definesVariable(node) {
    const isShorthand = node.name === "PropertyName" && node.parent?.name === "PatternProperty" && node.nextSibling?.name !== ":";
    return node.name === "VariableDefinition" || isShorthand;
  }

  /** Outer nodes must be wrapped before inner ones. @param {Syntax} node @param {string} before @param {string} after */
  wrap(node, before, after) {
    const order = this.insertions.length + 1;
    this.insertions.push({ at: node.from, order, text: before }, { at: node.to, order: -order, text: after });
  }

  result() {
    let text = "";
    let done = 0;
    for (const insertion of this.insertions.sort((a, b) => a.at - b.at || a.order - b.order)) {
      text += this.source.slice(done, insertion.at) + insertion.text;
      done = insertion.at;
    }
    return text + this.source.slice(done);
  }

  /** @param {Syntax} node */
  visit(node) {
    if (isIndexed(node) && (isStoredTo(node) || this.isCountedUp(node))) {
      this.watchContainerOf(node);
    } else if (node.name === "CallExpression") {
      this.visitCall(node);
    } else if (node.name === "ReturnStatement") {
      this.watchResult(partsOf(node).slice(1).find((part) => part.name !== ";"));
    } else if (node.name === "ArrowFunction") {
      this.watchResult(partsOf(node).slice(-1).find((body) => body.name !== "Block"));
    }
  }

  /** @param {Syntax} node */
  isCountedUp(node) {
    return node.parent?.name === "UnaryExpression" && /^(\+\+|--)/.test(this.text(node.parent));
  }

  /** @param {Syntax} call */
  visitCall(call) {
    const callee = call.firstChild;
    if (!callee) return;
    const method = callee.name === "MemberExpression" ? callee.lastChild : null;
    if (PRINTING_CALLS.test(this.text(callee))) {
      this.wrap(call, ` __watch.printed(${this.line(call)},`, ")");
    } else if (method && CHANGING_METHODS.has(this.text(method))) {
      this.watchContainerOf(callee);
    }
  }

  /** @param {Syntax | undefined} result */
  watchResult(result) {
    if (result && !result.type.isError) this.wrap(result, ` __watch.returned(${this.line(result)},(`, "))");
  }

  /** @param {Syntax} member */
  watchContainerOf(member) {
    const container = member.firstChild;
    const root = container && this.rootOf(container);
    if (!container || !root || this.text(member).includes("?.")) return;
    const roots = this.readers([...this.ownersOf(root), root]);
    const variables = this.readers(this.variablesAt(member));
    this.wrap(container, " __watch.at(", `,${this.line(member)},${roots},${variables})`);
  }

  /** Spells an object of functions, since a name may be out of reach when it is read. @param {string[]} names */
  readers(names) {
    return `{${[...new Set(names)].map((name) => `["${name}"]:()=>${name}`).join(",")}}`;
  }

  /** The name that a chain such as `this.dist[r].get(c)` begins with. @param {Syntax} chain */
  rootOf(chain) {
    /** @type {Syntax | null} */
    let node = chain;
    while (node) {
      if (DOTTED_NAME.test(this.text(node))) return this.text(node);
      if (node.name === "CallExpression") node = node.firstChild?.firstChild ?? null;
      else node = node.name === "MemberExpression" ? node.firstChild : null;
    }
    return "";
  }

  /** The tables that a variable may be a part of, as in `row = dist[r]`. @param {string} name @returns {string[]} */
  ownersOf(name, depth = 0) {
    if (depth > 2) return [];
    return this.definitions.flatMap((definition) => {
      const value = this.text(definition) === name && definition.nextSibling?.nextSibling;
      const owner = value && isIndexed(value) && this.rootOf(value);
      return owner ? [...this.ownersOf(owner, depth + 1), owner] : [];
    });
  }

  /** @param {Syntax} place */
  variablesAt(place) {
    const inScope = this.definitions.filter((definition) => {
      let scope = definition.parent;
      while (scope && !FUNCTIONS.has(scope.name)) scope = scope.parent;
      return scope && scope.from <= place.from && place.to <= scope.to && definition.from < place.from;
    });
    return inScope.slice(-MOST_VARIABLES).map((definition) => this.text(definition));
  }
}
