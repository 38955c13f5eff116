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
 */

/**
 * A job is answered by an outcome, and then by "ready" or "spent".
 * @typedef {"ok" | "threw" | "exited" | "flooded" | "syntax" | "no-solution" | "no-module"} Outcome
 * @typedef {{kind: Outcome | "ready" | "spent" | "refused", output?: string, text?: string, line?: number}} Message
 */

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
 * Describes a syntax error. Only an error event gives its line in every browser.
 * @param {unknown} error
 * @param {string} code
 * @returns {Message}
 */
function syntaxFault(error, code) {
  let line = 0;
  onUncaught = (_, at = 0) => (line = at);
  reportUncaught(error);
  if (line <= code.split("\n").length) return { kind: "syntax", text: String(error), line };
  return { kind: "syntax", text: "SyntaxError: Unexpected end of input", line: code.trimEnd().split("\n").length };
}

/**
 * @param {Job} job
 * @param {(outcome: Message) => void} report is called once, as soon as the outcome is known
 * @param {() => void} idle is called once the code has stopped running
 */
function run({ code, input, call, outputCap }, report, idle) {
  const isCall = call.name !== "";
  let program;
  try {
    program = compile(code, call);
  } catch (error) {
    report(syntaxFault(error, code));
    return idle();
  }
  if (isCall && !new RegExp(`\\b(${call.name}|exports?)\\b`).test(code)) {
    report({ kind: "no-solution" });
    return idle();
  }

  let output = "", errors = "", ended = false, exiting = false;
  function end(/** @type {Outcome} */ kind, text = "", line = 0) {
    if (ended) return;
    ended = true;
    loop.stop();
    report({ kind, output, text, line });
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
    if (fd === 2 && errors.length < detailCap) errors = (errors + text()).slice(0, detailCap);
    if (fd !== 1 || isCall) return;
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
    if (Number(process.exitCode)) end("exited", `${process.exitCode}\n${errors}`.trim());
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
