// Runs a user's JavaScript, once for each input; app/docs/sandbox.md has the
// design. The page joins sandbox-*.js and this file inside one strict function,
// and starts that as a worker in an isolated frame. The other end of the port
// is app/cmd/worker, which keeps the time and trusts nothing that it is sent.

/**
 * @typedef {object} Job
 * @property {string} code
 * @property {string} input
 * @property {Call} call
 * @property {number} outputCap in characters
 * @property {boolean} watched whether the outcome is to have a trace
 */

/**
 * A job is answered by an outcome, and then by "ready" or "spent".
 * @typedef {"ok" | "threw" | "exited" | "flooded" | "syntax" | "no-solution" | "no-module"} Outcome
 * @typedef {object} Message
 * @property {Outcome | "ready" | "spent" | "refused"} kind
 * @property {string} [output]
 * @property {string} [printed] beside the answer
 * @property {string} [text]
 * @property {string} [trace]
 * @property {number} [line]
 * @property {number} [seconds]
 */

/** The bundle of watch.js, which the page fills in if it has it. */
let watcherSource = "";

const detailCap = 2000;
const reportUncaught = reportError.bind(globalThis);
const NativePromise = Promise;

/** What process.exit throws to unwind the stack. */
const unwind = Object.freeze({});

/** @type {(error: unknown, line?: number) => void} */
let onUncaught = () => {};
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error, event.lineno);
});

// Rejections are reported late but in order, so one of our own marks the end.
let marker, onMarker;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.promise === marker) onMarker();
  else onUncaught(event.reason);
});
function afterRejections(/** @type {() => void} */ callback) {
  onMarker = callback;
  marker = new NativePromise((_, reject) => reject());
}

/**
 * The line that an error event gives for a syntax error, or 0 in WebKit, where that is the line of our own eval.
 * @param {unknown} error
 */
function reportedLine(error) {
  const lineIn = (thrown) => {
    let line = 0;
    onUncaught = (_, at = 0) => (line = at);
    reportUncaught(thrown);
    return line;
  };
  return lineIn(errorIn("\n\n)", { name: "", className: "" })) === 3 ? lineIn(error) : 0;
}

/**
 * @param {unknown} error
 * @param {string} code
 * @param {Call} call
 * @returns {Message}
 */
function syntaxFault(error, code, call) {
  const line = reportedLine(error) || searchedLine(error, code, call);
  if (line <= code.split("\n").length) return { kind: "syntax", text: String(error), line };
  return { kind: "syntax", text: "SyntaxError: Unexpected end of input", line: code.trimEnd().split("\n").length };
}

/**
 * Makes code report to a new watcher. Where that cannot be done, it is left as it is.
 * @param {string} code
 * @returns {{code: string, watcher?: {trace(): string}}}
 */
function watch(code) {
  try {
    const { instrument, newWatcher } = evaluate(`(function () {${watcherSource}\nreturn watching})`)();
    const instrumented = instrument(code);
    return instrumented === code ? { code } : { code: instrumented, watcher: newWatcher() };
  } catch {
    return { code };
  }
}

/**
 * @param {Job} job
 * @param {(outcome: Message) => void} report is called once, as soon as the outcome is known
 * @param {() => void} idle is called once the code has stopped running
 */
function run({ code: submitted, input, call, outputCap, watched }, report, idle) {
  const { code, watcher } = watched ? watch(submitted) : { code: submitted };
  const isCall = call.name !== "";
  let program;
  try {
    program = compile(code, call);
  } catch (error) {
    report(syntaxFault(error, code, call));
    return idle();
  }
  if (isCall && !new RegExp(`\\b(${call.name}|exports?)\\b`).test(code)) {
    report({ kind: "no-solution" });
    return idle();
  }

  const began = now();
  let output = "", printed = "", ended = false, exiting = false;
  function end(/** @type {Outcome} */ kind, text = "", line = 0) {
    if (ended) return;
    ended = true;
    loop.stop();
    const seconds = (now() - began) / 1000;
    const trace = kind === "ok" ? watcher?.trace() : "";
    report({ kind, output, printed, text, line, seconds, trace });
  }
  function fail(error) {
    if (ended) return;
    try {
      if (error instanceof MissingModule) end("no-module", error.message, lineOf(error));
      else end("threw", (error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`).slice(0, detailCap), lineOf(error));
    } catch {
      end("threw", "Uncaught exception");
    }
  }
  function write(fd, text) {
    if (ended) throw unwind;
    if (fd !== 1 || isCall) {
      if (printed.length < outputCap) printed += text();
      return;
    }
    output += text();
    if (output.length <= outputCap) return;
    output = output.slice(0, detailCap);
    end("flooded");
    throw unwind;
  }
  /** @type {Host["exit"]} */
  function exit(status) {
    const { process } = node;
    if (status !== undefined) process.exitCode = status;
    if (!ended && !exiting) {
      exiting = true;
      process.emit("exit", process.exitCode ?? 0);
    }
    if (Number(process.exitCode)) end("exited", `${process.exitCode}\n${printed.slice(0, detailCap)}`.trim());
    else end("ok");
    throw unwind;
  }
  function answer(value) {
    output = format(value).slice(0, outputCap);
    end("ok");
  }
  function callSolution(declared) {
    const { exports } = node.main;
    const solution = [declared, exports?.[call.name], exports].find((f) => typeof f === "function");
    if (!solution) return end("no-solution");
    const value = solution(...argumentsIn(input));
    if (value instanceof NativePromise) value.then(answer, fail);
    else answer(value);
  }

  const loop = createLoop(fail, () => afterRejections(() => {
    try {
      exit();
    } catch (error) {
      fail(error);
    }
    idle();
  }));
  const node = createNode({ input: isCall ? "" : input, loop, write, exit });
  Object.assign(realm, node.globals);
  if (call.className) Object.assign(realm, impliedGlobals());
  if (watcher) realm.__watch = watcher;
  onUncaught = fail;
  /^/.test(""); // clears RegExp.$1 and its kin
  loop.start(() => {
    const declared = program.open(...node.scope).call(node.main.exports);
    if (isCall && program.isModule) declared.then(callSolution).catch(fail);
    else if (isCall) callSolution(declared);
  });
}

self.onmessage = async ({ ports: [port] }) => {
  self.onmessage = null;
  /** @type {(message: Message) => void} */
  const send = port.postMessage.bind(port);
  try {
    await checkIsolation();
    stripGlobals();
    const builtIns = saveBuiltIns();
    port.onmessage = (/** @type {MessageEvent<Job>} */ { data }) =>
      run(data, send, () => send({ kind: restoreBuiltIns(builtIns) ? "ready" : "spent" }));
    send({ kind: "ready" });
  } catch (error) {
    send({ kind: "refused", text: String(error) });
  }
};
