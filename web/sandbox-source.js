// Part of the sandbox (see sandbox.js): turns a submission into a function.

const sourceName = "solution.js";
const moduleScope = "require, module, exports, __filename, __dirname, __import";

/**
 * Compiles code as Node would: as a script, and failing that as a module.
 * Lines keep their numbers. The result takes the values of moduleScope, and
 * returns the body, which in turn returns the call's function if the code declares it.
 * @param {string} code
 * @param {Call} call
 * @returns {{open: Function, isModule: boolean}}
 */
function compile(code, call) {
  const script = code.replace(/^\uFEFF?#!.*/, "")
    .replace(/(?<![\w$.])import(?=\s*\(\s*(["'])(?:node:)?\w+(?:\/promises)?\1\s*\))/g, "__import");
  const wrap = (head, body) => evaluate(`(function (${moduleScope}) { return ${head}${body}\n` +
    `;return ${declaredFunction(call)} }})\n//# sourceURL=${sourceName}`);
  try {
    return { open: wrap("function () {", script), isModule: false };
  } catch (error) {
    const rewritten = rewriteModule(script);
    if (rewritten !== script) return { open: wrap('async function () {"use strict";', rewritten), isModule: true };
    if (!/\bawait\b/.test(script)) throw error;
    return { open: wrap("async function () {", script), isModule: true };
  }
}

/**
 * What compiling some code throws, if anything.
 * @param {string} code
 * @param {Call} call
 */
function errorIn(code, call) {
  try {
    compile(code, call);
  } catch (error) {
    return error;
  }
}

/**
 * Finds a syntax error's line as the first after which nothing changes the message.
 * It is past the end if the code ends too soon.
 * @param {unknown} error
 * @param {string} code
 * @param {Call} call
 */
function searchedLine(error, code, call) {
  const lines = code.split("\n");
  const illegal = "\n\u0001";
  let low = 1, high = lines.length + 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    const failsAlike = String(errorIn(lines.slice(0, middle).join("\n") + illegal, call)) === String(error);
    if (failsAlike) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Rewrites the plain forms of import and export, each at the start of a statement.
 * @param {string} code
 */
function rewriteModule(code) {
  const keepLines = (old, text) => text + old.replace(/[^\n]/g, "");
  const imports = /(?<=^[ \t]*|;[ \t]*)import\b\s*(?:([\w$\s,*{}]+?)\s*\bfrom\s*)?(["'][^"'\n]+["'])/gm;
  return code
    .replace(imports, (old, clause = "", name) => {
      const bindings = (clause.match(/\{[^}]*\}|[^,{\s][^,{]*/g) ?? []).map((binding) =>
        binding.replace(/^\*\s*as\b/, "").replace(/\sas\s/g, ":").replace(/\s+/g, " "));
      return keepLines(old, `const ${(bindings.length ? bindings : ["{}"])
        .map((binding) => `${binding} = require(${name})`).join(", ")};`);
    })
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (old) => keepLines(old, ""))
    .replace(/^[ \t]*export[ \t]+(?:default[ \t]+(?=(?:async\s+)?function\s+[\w$]))?(?=(?:async|function|class|const|let|var)\b)/gm, "")
    .replace(/^[ \t]*export[ \t]+default\b/gm, "module.exports =")
    .replace(/\bimport\.meta\b/g, "({ url: __filename })");
}

/**
 * The line of the submission that threw, or 0 where it is not known.
 * @param {unknown} error
 */
function lineOf(error) {
  if (!(error instanceof Error)) return 0;
  // Firefox begins a subclass's stack with its constructor.
  const frames = String(error.stack).split("\n").filter((frame) => !frame.startsWith(`${error.constructor.name}@`));
  const frame = /(?:^\s+at .*?|@)solution\.js:(\d+)/m.exec(frames.join("\n"));
  return frame ? Number(frame[1]) : lineInWebKit(error);
}

/**
 * WebKit's stack has no places for evaluated code. The error has the place where it
 * was made, and a file's name if that is in the sandbox's own code.
 * @param {Error & {line?: number, sourceURL?: string}} error
 */
function lineInWebKit({ line = 0, sourceURL = sourceName, stack, constructor }) {
  const isInInnerEval = String(stack).startsWith("eval code@");
  // A subclass's error is made in its constructor, which is not where it is thrown.
  const isSubclass = realm[constructor.name] !== constructor;
  if (isInInnerEval || isSubclass) return 0;
  return sourceURL === sourceName ? line : 0;
}
