// Runs a user's Python, once for each input; app/docs/sandbox.md has the design.
// The page joins this file with its parts, and starts that as a worker in an
// isolated frame, which it keeps from one hunt to the next.
//
// Through its own port the page sends Pyodide's files, then a port for each Go
// worker that is to run code, and "rest" when that is done. A Go worker is told
// "blank" if it must send the runner's modules, "starting" if another has, and
// "ready" or "spent" before each job.

/** @type {Awaited<ReturnType<typeof startMachine>> | undefined} */
let machine;
/** @type {Promise<void> | undefined} */
let starting;
let isSpent = false;

/** Leaves the interpreter's own JavaScript no more than a user's would have, and two harmless helpers. */
function stripForPython() {
  const kept = {
    WebAssembly,
    performance: { now: performance.now.bind(performance) },
    crypto: { getRandomValues: crypto.getRandomValues.bind(crypto) },
  };
  stripGlobals();
  Object.assign(realm, kept);
}

/**
 * @param {Files} files
 * @param {Record<string, string>} modules
 */
async function start(files, modules) {
  try {
    const started = await startMachine(files, modules);
    stripForPython();
    machine = started;
  } catch (error) {
    isSpent = true;
    throw error;
  }
}

/**
 * @param {MessagePort} port of a Go worker
 * @param {Files} files
 */
function serve(port, files) {
  const sayState = () => port.postMessage({ kind: isSpent ? "spent" : "ready" });
  const sayStarted = () => starting?.then(sayState, (error) => port.postMessage({ kind: "failed", text: String(error) }));
  port.onmessage = ({ data }) => {
    if (!machine) {
      starting ??= start(files, data);
      sayStarted();
      return;
    }
    if (!machine.run(data, (outcome) => port.postMessage(outcome))) isSpent = true;
    sayState();
  };
  if (machine && !machine.reset()) isSpent = true;
  if (isSpent) return sayState();
  if (!machine) port.postMessage({ kind: starting ? "starting" : "blank" });
  sayStarted();
}

self.onmessage = async ({ ports: [page] }) => {
  self.onmessage = null;
  const refusal = await checkIsolation().then(() => "", String);
  /** @type {Files} */
  let files;
  page.onmessage = ({ data, ports: [port] }) => {
    if (port && refusal) port.postMessage({ kind: "refused", text: refusal });
    else if (port) serve(port, files);
    else if (data !== "rest") files = data;
    else starting?.then(() => !isSpent && machine?.isWorthKeeping() && page.postMessage("resting"), () => {});
  };
};
