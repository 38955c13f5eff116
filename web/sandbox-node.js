// Part of the sandbox (see sandbox.js): the globals and modules of Node that
// solutions use, on a Linux machine whose only file is the input.

class MissingModule extends Error {}

/**
 * Stands in for a module that is not there, and throws once it is used. Editors add imports that nothing uses.
 * @param {string} name
 */
function missingModule(name) {
  const error = new MissingModule(name);
  const refuse = () => { throw error; };
  // Taking a name from it is no use yet, as in `const { exec } = require("child_process")`.
  const get = (_, key) => (key === "then" ? undefined : typeof key === "symbol" ? refuse() : standIn);
  const standIn = new Proxy(function () {}, { get, apply: refuse, construct: refuse });
  return standIn;
}

/**
 * @typedef {object} Host
 * @property {string} input
 * @property {ReturnType<typeof createLoop>} loop
 * @property {(fd: number, text: () => string) => void} write asks for the text only if it keeps it
 * @property {(status?: number) => never} exit
 */

/** @param {Host} host */
function createNode({ input, loop, write, exit }) {
  const { Buffer, EventEmitter, Input, Interface, take } = createStreams(input, loop);

  function writeData(fd, data) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The "chunk" argument must be a string or a Buffer. Received type ${typeof data}`);
    }
    write(fd, () => (typeof data === "string" ? data : new TextDecoder().decode(data)));
    return data.length;
  }
  const output = (fd) => Object.assign(new EventEmitter(), {
    fd,
    write(data, ...rest) {
      writeData(fd, data);
      if (typeof rest.at(-1) === "function") loop.nextTick(rest.at(-1));
      return true;
    },
    end(data = "") { this.write(data); },
    cork() {},
    uncork() {},
  });

  const process = Object.assign(new EventEmitter(), {
    platform: "linux", argv: ["node", `/${sourceName}`], execArgv: [], env: {},
    stdin: new Input(), stdout: output(1), stderr: output(2),
    exitCode: /** @type {number | undefined} */ (undefined),
    exit, nextTick: loop.nextTick,
    cwd: () => "/",
    openStdin: () => process.stdin.resume(),
    uptime: () => now() / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    hrtime: Object.assign(([seconds, nanos] = [0, 0]) => {
      const passed = Math.round(now() * 1e6) - seconds * 1e9 - nanos;
      return [Math.floor(passed / 1e9), passed % 1e9];
    }, { bigint: () => BigInt(Math.round(now() * 1e6)) }),
  });

  const print = (fd) => (...values) => write(fd, () => `${format(...values)}\n`);
  const console = {
    log: print(1), info: print(1), debug: print(1), dir: print(1), table: print(1),
    error: print(2), warn: print(2), trace: print(2),
  };
  for (const name of ["assert", "clear", "count", "group", "groupEnd", "time", "timeEnd", "timeLog"]) {
    console[name] = () => {};
  }

  const fs = createFiles({ input, loop, Buffer, Input, take, output, writeData });

  const readline = { Interface, createInterface: (options, out) => new Interface(options, out) };
  readline.promises = readline;
  const performance = { now: () => now() };
  const join = (...parts) => parts.reduce((path, part) => (part[0] === "/" ? part : `${path}/${part}`));
  const assert = createAssert();

  const modules = {
    __proto__: null,
    fs, readline, process, console,
    "fs/promises": fs.promises,
    "readline/promises": readline,
    assert,
    "assert/strict": assert.strict,
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => load },
    os: { EOL: "\n", platform: () => process.platform },
    path: { sep: "/", dirname: () => "/", resolve: join, join: (...parts) => parts.join("/").replace(/\/+/g, "/") },
    url: { fileURLToPath: String },
    perf_hooks: { performance },
    timers: loop.timers,
    "timers/promises": { setTimeout: (delay, value) => new Promise((done) => loop.schedule(() => done(value), delay)) },
    util: { format: (...values) => format(...values), inspect: (value) => inspect(value) },
  };
  function load(name) {
    const found = modules[String(name).replace(/^node:/, "")];
    return found ?? missingModule(name);
  }
  const main = { exports: {} };
  load.main = main;
  const importModule = async (name) => ({ ...load(name), default: load(name) });

  return {
    process, main,
    globals: { process, console, Buffer, performance, ...loop.timers },
    /** The values of moduleScope. */
    scope: [load, main, main.exports, `/${sourceName}`, "/", importModule],
  };
}
