// Starts app/cmd/worker in a Web Worker. The page sends the compiled module
// first, and waits for Go's greeting before it sends anything else. A string
// posted back is a failure; everything else is Go's own business.
"use strict";

/** @param {MessageEvent<{module: WebAssembly.Module, runtime: string}>} event */
self.onmessage = async ({ data }) => {
  self.onmessage = null;
  try {
    importScripts(data.runtime);
    const go = new Go();
    let status = 0;
    go.exit = (/** @type {number} */ code) => (status = code);
    await go.run(await WebAssembly.instantiate(data.module, go.importObject));
    self.postMessage(`exit status ${status}`);
  } catch (error) {
    self.postMessage(String(error));
  }
};
