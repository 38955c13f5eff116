// Runs before the first paint. It readies the browser for go-app, loads the
// page's WebAssembly, and says so when that fails or the page crashes.
"use strict";

(() => {
  /** @type {Release} */
  const release = /* release */ { version: "", folder: "", sizes: {}, files: {}, extras: {} };
  const home = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const html = document.documentElement;

  const texts = {
    file: {
      en: "Pathpad cannot run from a file: browsers load its WebAssembly only from a web server. Run “pathpad serve”, or “python3 -m http.server” in this folder, and open the address that it prints.",
      ko: "파일을 직접 열면 Pathpad가 실행되지 않습니다. 브라우저가 WebAssembly를 웹 서버에서만 불러오기 때문입니다. “pathpad serve” 명령을 실행하거나 이 폴더에서 “python3 -m http.server” 명령을 실행한 뒤, 표시되는 주소를 열어 주세요.",
    },
    browser: {
      en: "This browser cannot run Pathpad. Update it, or turn WebAssembly on if a security mode has turned it off.",
      ko: "이 브라우저에서는 Pathpad를 실행할 수 없습니다. 브라우저를 업데이트하거나, 보안 모드에서 WebAssembly를 꺼 두었다면 다시 켜 주세요.",
    },
    load: {
      en: "Pathpad could not load. Check your connection and reload. If this is your site, upload all of its files, and allow 'wasm-unsafe-eval' in any content security policy.",
      ko: "Pathpad를 불러오지 못했습니다. 인터넷 연결을 확인하고 새로고침해 주세요. 사이트 운영자라면 모든 파일을 올렸는지, 콘텐츠 보안 정책이 'wasm-unsafe-eval' 값을 허용하는지 확인해 주세요.",
    },
    crash: {
      en: "Pathpad has stopped because of a fault. Reload to go on from your last saved draft.",
      ko: "오류가 생겨 Pathpad가 멈췄습니다. 새로고침하면 마지막으로 저장된 초안부터 이어서 할 수 있습니다.",
    },
    reload: { en: "Reload", ko: "새로고침" },
    dropLink: { en: "Reload without the link", ko: "링크 없이 새로고침" },
  };

  /**
   * Where storage throws or is null, the page gets a stand-in that lasts as long as it does.
   * @param {"localStorage" | "sessionStorage"} name
   * @returns {boolean} whether the real one is blocked
   */
  function shimStorage(name) {
    try {
      window[name].getItem("pathpad:lang");
      return false;
    } catch {
      /** @type {Map<string, string>} */
      const items = new Map();
      /** @type {Storage} */
      const value = {
        get length() { return items.size; },
        key: (index) => [...items.keys()][index] ?? null,
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => void items.set(key, String(text)),
        removeItem: (key) => void items.delete(key),
        clear: () => items.clear(),
      };
      Object.defineProperty(window, name, { value, configurable: true });
      return true;
    }
  }

  /** go-app dies on an address that Go cannot parse, such as one ending in #100%. */
  function escapeFragment() {
    const escaped = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (escaped !== location.hash) history.replaceState(history.state, "", escaped);
  }

  function dressFrame() {
    const language = [localStorage.getItem("pathpad:lang"), ...navigator.languages, navigator.language]
      .map((tag) => tag?.toLowerCase().split("-")[0])
      .find((code) => code === "ko" || code === "en");
    html.lang = language ?? "en";
    const theme = localStorage.getItem("pathpad:theme");
    const dark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    html.dataset.theme = dark ? "dark" : "light";
    html.classList.toggle("opening", location.hash !== "");
  }

  /** @param {string} name */
  const hasExtra = (name) => Object.hasOwn(release.extras, name);

  /** @param {string} name */
  function asset(name) {
    if (hasExtra(name)) return new URL(release.extras[name].path, home).href;
    return new URL(/\.(svg|png)$/.test(name) ? name : release.folder + name, home).href;
  }

  // Passes a stream on in small pieces, a task each. A cached file comes in one
  // piece, and inflating that would hold the page for several frames.
  function pacer() {
    const pieceBytes = 64 * 1024;
    // Messages, since a hidden tab's timers wait for a second or more.
    const channel = new MessageChannel();
    const nextTask = () => new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
    return new TransformStream({
      async transform(chunk, next) {
        for (let start = 0; start < chunk.length; start += pieceBytes) {
          next.enqueue(chunk.slice(start, start + pieceBytes));
          await nextTask();
        }
      },
      flush: () => channel.port1.close(),
    });
  }

  /**
   * Streams a gzipped file's content. Some hosts label it Content-Encoding, and
   * then the browser has inflated it already: only its first byte tells.
   * @param {Response} response
   */
  async function inflate(response) {
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}: ${response.url}`);
    const [peeked, body] = response.body.tee();
    const reader = peeked.getReader();
    const { value } = await reader.read();
    reader.cancel().catch(() => {});
    const paced = body.pipeThrough(pacer());
    return value?.[0] === 0x1f ? paced.pipeThrough(new DecompressionStream("gzip")) : paced;
  }

  /**
   * Passes a stream on, and tells the size of each piece.
   * @param {(bytes: number) => void} onBytes
   */
  function counter(onBytes) {
    return new TransformStream({
      transform(chunk, next) {
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
  }

  /**
   * @param {string} name "app" or "worker"
   * @param {(fraction: number) => void} [onProgress]
   */
  async function loadWasm(name, onProgress) {
    let received = 0;
    const counted = counter((bytes) => {
      received += bytes;
      onProgress?.(received / release.sizes[`${name}.wasm`]);
    });
    const code = (await inflate(await fetch(asset(`${name}.wasm.gz`)))).pipeThrough(counted);
    // A response of our own has the right type, whatever the host called it.
    return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
  }

  // The extras are the files that come from npm, and a build without npm has none.
  //   Pyodide: pyodide.mjs, pyodide.asm.mjs, pyodide.asm.wasm, python_stdlib.zip, pyodide-lock.json
  //   bundles: editor.js, a module; watch.js, a classic script that puts its exports in `var watching`
  // Read them with loadExtras, which inflates them and keeps them for offline use.

  // sw.js reads this cache too.
  const extrasCache = `pathpad-extras ${home.href}`;

  /** @param {string} address of an extra, whose name starts with its hash */
  function splitExtra(address) {
    const file = address.slice(address.lastIndexOf("/") + 1);
    return { hash: file.slice(0, 12), name: file.slice(13) };
  }

  /**
   * Stores an extra in place of its older version, if it matches its hash.
   * @param {string} address
   * @param {ArrayBuffer} content
   */
  async function keepExtra(address, content) {
    const { hash, name } = splitExtra(address);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (!found.startsWith(hash)) return;
    const cache = await caches.open(extrasCache);
    const older = (await cache.keys()).filter(({ url }) => url !== address && splitExtra(url).name === name);
    await Promise.all(older.map((request) => cache.delete(request)));
    const type = name.endsWith(".js") ? "text/javascript; charset=utf-8" : "application/octet-stream";
    await cache.put(address, new Response(content, { headers: { "Content-Type": type } }));
  }

  /** @param {string} address */
  async function keptExtra(address) {
    try {
      return await caches.match(address, { cacheName: extrasCache });
    } catch {
      return undefined; // Plain HTTP and blocked storage have no caches.
    }
  }

  /**
   * @param {string} name
   * @param {(bytes: number) => void} onBytes
   */
  async function loadExtra(name, onBytes) {
    const address = asset(name);
    const kept = await keptExtra(address);
    const stream = await inflate(kept ?? (await fetch(address)));
    const content = await new Response(stream.pipeThrough(counter(onBytes))).arrayBuffer();
    // Some hosts answer for a missing file with a page. They may minify scripts, but not these.
    const isAnotherFile = address.endsWith(".gz") && content.byteLength !== release.extras[name].size;
    if (isAnotherFile) throw new Error(`${address} is not the file that was built`);
    if (!kept && window === top) await keepExtra(address, content).catch(() => {});
    return content;
  }

  /** @type {Window["pathpad"]["loadExtras"]} Progress is in inflated bytes. */
  async function loadExtras(names, onProgress) {
    const missing = names.find((name) => !hasExtra(name));
    if (missing) throw new Error(`this build has no ${missing}`);
    const total = names.reduce((sum, name) => sum + release.extras[name].size, 0);
    let received = 0;
    let failed = false;
    /** @param {number} bytes */
    const count = (bytes) => {
      received += bytes;
      // The other files go on arriving, but the caller has stopped listening.
      if (!failed) onProgress?.(received, total);
    };
    try {
      return await Promise.all(names.map((name) => loadExtra(name, count)));
    } catch (error) {
      failed = true;
      throw error;
    }
  }

  async function editor() {
    // A policy may allow scripts only by address, so the bytes serve just to keep a copy.
    await loadExtras(["editor.js"]);
    return (await import(asset("editor.js"))).create;
  }

  let progress = 0;

  /** @param {number} fraction */
  function showProgress(fraction) {
    progress = fraction;
    const bar = document.getElementById("load-progress");
    if (bar instanceof HTMLProgressElement) bar.value = fraction * bar.max;
  }

  /**
   * Covers the page with a message, so that a dead page never looks alive.
   * @param {keyof typeof texts} reason
   * @param {unknown} [detail]
   */
  function showFatal(reason, detail) {
    if (document.querySelector("body > .fatal")) return;
    const language = html.lang === "ko" ? "ko" : "en";
    const box = Object.assign(document.createElement("div"), { className: "fatal" });
    box.setAttribute("role", "alert");
    /** @type {(tag: string, textContent: string) => HTMLElement} */
    const add = (tag, textContent) => box.appendChild(Object.assign(document.createElement(tag), { textContent }));
    add("p", texts[reason][language]);
    if (detail) add("p", String(detail)).className = "detail";
    const reload = add("button", texts.reload[language]);
    reload.onclick = () => location.reload();
    if (reason === "crash" && location.hash) {
      add("button", texts.dropLink[language]).onclick = () => {
        history.replaceState(null, "", location.pathname + location.search);
        location.reload();
      };
    }
    document.querySelectorAll("#load-progress, #load-message, [role=alert]").forEach((stale) => stale.remove());
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    document.querySelector("[data-testid=answer]")?.removeAttribute("data-value");
    for (const other of document.body.children) other.setAttribute("inert", "");
    document.body.append(box);
    if (window === top) reload.focus();
  }

  /** Looks in sw.js's caches itself: a message is lost if one worker is replacing another. */
  async function announceNewRelease() {
    const prefix = `pathpad ${home.href} `;
    for (const cacheName of (await caches.keys()).reverse()) {
      const isWholeRelease = cacheName.startsWith(prefix) && (await caches.match(home, { cacheName }));
      if (!isWholeRelease) continue;
      if (cacheName === prefix + release.version || window.pathpad.updateReady) return;
      window.pathpad.updateReady = true;
      dispatchEvent(new Event("pathpad-update"));
      return;
    }
  }

  /** Keeps the site for offline use, and watches for new releases. */
  async function watchReleases() {
    const registration = await navigator.serviceWorker.register(new URL("sw.js", home), { updateViaCache: "none" });
    // A forced reload bypasses the worker, and may be newer than what is stored.
    const look = () => navigator.serviceWorker.controller && announceNewRelease().catch(() => {});
    const watch = () => {
      registration.installing?.addEventListener("statechange", look);
      look();
    };
    registration.addEventListener("updatefound", watch);
    navigator.serviceWorker.addEventListener("controllerchange", look);
    watch();
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    check();
  }

  /**
   * Runs a job once the visitor has pressed nothing for a second. Storing the site
   * takes the processor from the first edits, which then miss their frames.
   * @param {() => void} job
   */
  function inALull(job) {
    const listening = new AbortController();
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        listening.abort();
        job();
      }, 1000);
    };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, wait, { capture: true, signal: listening.signal });
    wait();
  }

  /** @param {WebAssembly.Module} module */
  async function run(module) {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    // A trap or a stack overflow ends Go without an exit, in whichever event ran it.
    addEventListener("error", (event) => {
      const cameFromGo = event.error instanceof WebAssembly.RuntimeError || /wasm-function/.test(event.error?.stack);
      if (go.exited) event.preventDefault();
      else if (cameFromGo) showFatal("crash", event.error);
    });
    go.run(instance).then(() => showFatal("crash"), (error) => showFatal("crash", error));
  }

  async function start() {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    if (location.protocol === "file:") return parsed.then(() => showFatal("file"));
    const canRun = typeof WebAssembly === "object" && typeof DecompressionStream === "function";
    if (!canRun) return parsed.then(() => showFatal("browser"));
    // The download can be ahead of the bar that shows it.
    parsed.then(() => showProgress(progress));
    try {
      const [module] = await Promise.all([loadWasm("app", showProgress), parsed]);
      await run(module);
    } catch (error) {
      return parsed.then(() => showFatal("load", error));
    }
    // The offline copy waits until the page is live. A board embedded in a blog
    // does without, and so does a browser that has no service workers to give.
    if (window === top) inALull(() => watchReleases().catch(() => {}));
  }

  shimStorage("sessionStorage");
  window.pathpad = {
    storageBlocked: shimStorage("localStorage"),
    asset,
    loadWasm,
    hasExtra,
    loadExtras,
    editor,
    updateReady: false,
    applyUpdate: () => location.reload(),
  };
  escapeFragment();
  addEventListener("popstate", escapeFragment);
  dressFrame();
  start();
})();
