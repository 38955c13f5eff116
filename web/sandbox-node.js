// Part of the sandbox (see sandbox.js): the globals and modules of Node that
// solutions use, on a Linux machine whose only file is standard input.

class MissingModule extends Error {}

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

  const isInput = (path) => path === 0 || /^\.?\/?(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/.test(path);
  function open(path) {
    if (isInput(path)) return 0;
    if (path === 1 || path === "/dev/stdout") return 1;
    if (path === 2 || path === "/dev/stderr") return 2;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }
  const fs = {
    openSync: open,
    closeSync() {},
    existsSync: isInput,
    fstatSync: () => ({ size: input.length }),
    readFileSync(path, options) {
      open(path);
      const text = take();
      return typeof options === "string" || options?.encoding ? text : Buffer.from(text);
    },
    readFile(path, ...rest) {
      const done = rest.pop();
      fs.promises.readFile(path, ...rest).then((data) => loop.schedule(() => done(null, data)), done);
    },
    readSync(_fd, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = Buffer.from(take(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    createReadStream(path, options) {
      open(options?.fd ?? path);
      return new Input().setEncoding(typeof options === "string" ? options : options?.encoding);
    },
    createWriteStream: (path) => output(open(path)),
    writeSync: writeData,
    writeFileSync: (path, data) => void writeData(open(path), data),
    promises: { readFile: async (path, options) => fs.readFileSync(path, options) },
  };

  const readline = { Interface, createInterface: (options, out) => new Interface(options, out) };
  readline.promises = readline;
  const performance = { now: () => now() };
  const join = (...parts) => parts.reduce((path, part) => (part[0] === "/" ? part : `${path}/${part}`));
  const assert = (ok, message = "Assertion failed") => {
    if (!ok) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const equal = (a, b) => assert(inspect(a) === inspect(b), `${inspect(a)} !== ${inspect(b)}`);

  const modules = {
    __proto__: null,
    fs, readline, process, console,
    "fs/promises": fs.promises,
    "readline/promises": readline,
    assert: Object.assign(assert, { ok: assert, strictEqual: equal, equal: (a, b) => a == b || equal(a, b) }),
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => load },
    os: { EOL: "\n", platform: () => process.platform },
    path: { sep: "/", resolve: join, join: (...parts) => parts.join("/").replace(/\/+/g, "/") },
    perf_hooks: { performance },
    timers: loop.timers,
    "timers/promises": { setTimeout: (delay, value) => new Promise((done) => loop.schedule(() => done(value), delay)) },
    util: { format: (...values) => format(...values), inspect: (value) => inspect(value) },
  };
  function load(name) {
    const found = modules[String(name).replace(/^node:/, "")];
    if (!found) throw new MissingModule(name);
    return found;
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
