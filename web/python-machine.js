// Part of Python's sandbox (see python.js): starts Pyodide from bytes, and can
// put it back as it was at the start by copying its whole memory.

/** @typedef {Record<string, ArrayBuffer>} Files Pyodide's, by name */

const workFolder = "/work";
const exchangeFolder = "/exchange";
const runnerFolder = "/runner";
/** Memory never shrinks, so an interpreter that has grown past this is not kept for later. */
const keptMemoryLimit = 256 << 20;
const tidySeconds = 1;

/**
 * Evaluates one of Pyodide's modules as a script, since the frame's policy allows no import.
 * @param {ArrayBuffer} bytes
 * @param {string} exported an expression for what it exports
 */
function evaluateModule(bytes, exported) {
  const script = new TextDecoder().decode(bytes)
    .replaceAll("import.meta.url", '"pyodide:/"')
    .replace(/export default \w+;\s*$/, "")
    .replace(/export\{(\w+) as loadPyodide\b.*\};/, "const loadPyodide = $1;");
  return evaluate(`(function () {"use strict";${script}\nreturn ${exported}})`)();
}

/**
 * @param {Files} files
 * @param {ReturnType<typeof createGate>} gate
 * @returns {Promise<any>}
 */
function loadInterpreter(files, gate) {
  // Its finalizers would reach into a memory that has been put back since.
  realm.FinalizationRegistry = class { register() {} unregister() {} };
  realm.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
  return new Promise((resolve, reject) => {
    // Pyodide only logs a failure here, and waits for ever.
    WebAssembly.instantiateStreaming = async (_, imports = {}) => {
      gate.guard(imports.env);
      const instance = WebAssembly.instantiate(files["pyodide.asm.wasm"], imports);
      instance.catch(reject);
      return instance;
    };
    evaluateModule(files["pyodide.mjs"], "loadPyodide")({
      indexURL: "pyodide:/",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule: evaluateModule(files["pyodide.asm.mjs"], "_createPyodideModule"),
      jsglobals: Object.create(null),
    }).then(resolve, reject);
  });
}

/** @param {unknown} error which has unwound the interpreter */
function outcomeOf(error) {
  if (error instanceof Halt) return { ...error };
  const isStackFull = /call stack size|too much recursion/.test(String(error));
  return { kind: isStackFull ? "stack" : "died", text: String(error) };
}

/**
 * @param {Files} files
 * @param {Record<string, string>} modules the source of browser.py and of what it imports, by file name
 */
async function startMachine(files, modules) {
  const gate = createGate();
  const pyodide = await loadInterpreter(files, gate);
  const { FS, _module: core } = pyodide;
  for (const folder of [workFolder, exchangeFolder, runnerFolder]) FS.mkdir(folder);
  for (const [name, source] of Object.entries(modules)) FS.writeFile(`${runnerFolder}/${name}`, source);
  pyodide.runPython(`import sys; sys.path[0] = "${runnerFolder}"; sys.dont_write_bytecode = True; from browser import take_job, do_job; from run import tidy`);
  pyodide.setInterruptBuffer([0]); // which makes Python ask the gate for signals
  FS.chdir(workFolder);
  gate.shut();

  const [takeJob, doJob, tidy] = ["take_job()", "do_job()", "tidy()"].map((text) => core.stringToNewUTF8(text));
  const saved = { memory: core.HEAPU8.slice(), stack: core.stackSave(), files: describeFiles("/") };

  /** @returns {string} */
  function describeFiles(path) {
    const { mode, size, mtime } = FS.lstat(path);
    if (FS.isFile(mode)) return `${path} ${size} ${Number(mtime)}`;
    if (!FS.isDir(mode) || path === "/proc/") return path;
    return path + namesIn(path).map((name) => describeFiles(`${path}${name}/`)).join("\n");
  }

  function namesIn(folder) {
    return FS.readdir(folder).filter((name) => name !== "." && name !== "..").sort();
  }

  /** Returns false if a change cannot be undone. */
  function reset() {
    core.HEAPU8.set(saved.memory);
    core.stackRestore(saved.stack);
    try {
      for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
      for (const folder of [workFolder, exchangeFolder]) {
        for (const name of namesIn(folder)) FS.unlink(`${folder}/${name}`);
      }
      FS.chdir(workFolder);
      return describeFiles("/") === saved.files;
    } catch {
      return false;
    }
  }

  /** Pyodide's own ways in give up for good after a throw, so this goes by Python's C API. */
  function execute(statement, seconds) {
    gate.setAlarm(seconds);
    if (core._PyRun_SimpleString(statement) !== 0) throw new Error("the runner failed");
  }

  /**
   * @param {{seconds: number, memory: number}} job
   * @param {(outcome: object) => void} report is called once
   * @returns {boolean} false if the machine is of no more use
   */
  function run(job, report) {
    try {
      FS.writeFile(`${exchangeFolder}/job`, JSON.stringify(job));
      gate.limitMemory(job.memory);
      execute(takeJob, Infinity);
      execute(doJob, job.seconds);
      report(JSON.parse(FS.readFile(`${exchangeFolder}/outcome`, { encoding: "utf8" })));
    } catch (error) {
      report(outcomeOf(error));
      return reset();
    }
    try {
      execute(tidy, tidySeconds);
      return true;
    } catch {
      return reset();
    }
  }

  return { run, reset, isWorthKeeping: () => core.HEAPU8.length <= keptMemoryLimit };
}
