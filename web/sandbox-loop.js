// Part of the sandbox (see sandbox.js): one run's event loop. Owning the timers
// tells us when a program has ended, and lets none outlive its run.

const wait = setTimeout.bind(globalThis);
const microtask = queueMicrotask.bind(globalThis);
const now = performance.now.bind(performance);

/** Calls back in a new task, with none of setTimeout's least delay. */
const nextTask = (() => {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  let waiting;
  port1.onmessage = () => waiting();
  return (/** @type {() => void} */ callback) => {
    waiting = callback;
    post(0);
  };
})();

/**
 * @param {(error: unknown) => void} onThrow receives what a callback throws
 * @param {() => void} onEnd is called once nothing is left to do, or after stop
 */
function createLoop(onThrow, onEnd) {
  /** @type {Map<number, {due: number, every?: number, callback: () => void}>} */
  const tasks = new Map();
  const ticks = [];
  let lastID = 0;
  let stopped = false;

  /** Runs a callback, and then what it gave to process.nextTick. */
  function call(callback) {
    try {
      if (!stopped) callback();
      while (ticks.length && !stopped) ticks.shift()();
    } catch (error) {
      onThrow(error);
    }
  }

  function turn() {
    if (stopped || tasks.size === 0) return onEnd();
    const [id, task] = [...tasks].reduce((first, other) => (other[1].due < first[1].due ? other : first));
    if (task.due > now()) return wait(turn, task.due - now());
    if (task.every === undefined) tasks.delete(id);
    else task.due = now() + task.every;
    call(task.callback);
    nextTask(turn);
  }

  function schedule(callback, delay = 0, repeats = false) {
    const id = ++lastID;
    const every = delay > 1 ? Number(delay) : 0;
    tasks.set(id, { due: now() + every, every: repeats ? every : undefined, callback });
    return { id, ref() { return this; }, unref() { tasks.delete(id); return this; }, [Symbol.toPrimitive]: () => id };
  }
  const cancel = (timer) => void tasks.delete(Number(timer));

  return {
    schedule,
    start(main) {
      call(main);
      nextTask(turn);
    },
    stop() { stopped = true; },
    nextTick(callback, ...args) {
      if (ticks.push(() => callback(...args)) === 1) microtask(() => call(() => {}));
    },
    timers: {
      setTimeout: (callback, delay, ...args) => schedule(() => callback(...args), delay),
      setInterval: (callback, delay, ...args) => schedule(() => callback(...args), delay, true),
      setImmediate: (callback, ...args) => schedule(() => callback(...args)),
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
      queueMicrotask: (callback) => microtask(() => call(callback)),
    },
  };
}
