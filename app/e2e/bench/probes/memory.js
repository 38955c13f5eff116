// Runs before the page's own scripts, and finds the memory of every wasm that
// the page or its workers start.
"use strict";

window.wasmMemory = (() => {
  /** It is also sent to workers as text. @returns {() => number} */
  function watch() {
    const memories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      memories.push(instance.exports.mem);
      return instance;
    };
    return () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  }

  const inPage = watch();
  /** @type {BroadcastChannel[]} */
  const channels = [];
  window.Worker = class extends Worker {
    /** @param {string} script */
    constructor(script) {
      const name = `memory-${channels.length}`;
      channels.push(new BroadcastChannel(name));
      super(URL.createObjectURL(new Blob([`{
        const bytes = (${watch})(), channel = new BroadcastChannel("${name}");
        channel.onmessage = () => channel.postMessage(bytes());
        importScripts(${JSON.stringify(script)});
      }`], { type: "text/javascript" })));
    }
  };

  /** @param {BroadcastChannel} channel @returns {Promise<number>} */
  const ask = (channel) => new Promise((resolve) => {
    channel.onmessage = ({ data }) => resolve(data);
    channel.postMessage(null);
  });

  return async () => ({ page: inPage(), workers: (await Promise.all(channels.map(ask))).reduce((a, b) => a + b, 0) });
})();
