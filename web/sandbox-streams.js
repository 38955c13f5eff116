// Part of the sandbox (see sandbox.js): events, standard input and
// readline, as far as solutions use them.

/** Node hands over standard input in pieces of this many bytes. */
const chunkSize = 65536;

/**
 * Returns a function that takes the next piece of the input. That is ASCII, so its characters are its bytes.
 * @param {string} input
 */
function createReader(input) {
  let position = 0;
  return (size = Infinity) => {
    const text = input.slice(position, position + size);
    position += text.length;
    return text;
  };
}

/**
 * The classes are made anew for each run, which may change them.
 * @param {string} input
 * @param {ReturnType<typeof createLoop>} loop
 */
function createStreams(input, loop) {
  const Buffer = createBuffer();

  class EventEmitter {
    #listeners = new Map();
    listeners(name) { return this.#listeners.get(name) ?? []; }
    on(name, listener) {
      this.#listeners.set(name, [...this.listeners(name), listener]);
      return this;
    }
    off(name, listener) {
      this.#listeners.set(name, this.listeners(name).filter((l) => l !== listener && l.listener !== listener));
      return this;
    }
    once(name, listener) {
      const first = (...args) => listener.apply(this.off(name, first), args);
      return this.on(name, Object.assign(first, { listener }));
    }
    emit(name, ...args) {
      const listeners = this.listeners(name);
      for (const listener of listeners) listener.apply(this, args);
      return listeners.length > 0;
    }
    addListener(name, listener) { return this.on(name, listener); }
    removeListener(name, listener) { return this.off(name, listener); }
    removeAllListeners(name) {
      if (name === undefined) this.#listeners.clear();
      else this.#listeners.delete(name);
      return this;
    }
    setMaxListeners() { return this; }
    static EventEmitter = EventEmitter;
    static once = (emitter, name) => new Promise((resolve) => emitter.once(name, (...args) => resolve(args)));
  }

  /** An async iterator over one event's values, until another event. */
  function iterate(emitter, valueEvent, endEvent) {
    const values = [];
    const waiting = [];
    let taken = 0;
    let ended = false;
    const serve = () => {
      while (waiting.length && (ended || taken < values.length)) {
        const done = taken === values.length;
        waiting.shift()({ done, value: done ? undefined : values[taken++] });
      }
    };
    emitter.on(valueEvent, (value) => (values.push(value), serve()));
    emitter.on(endEvent, () => ((ended = true), serve()));
    return {
      next: () => new Promise((resolve) => (waiting.push(resolve), serve())),
      [Symbol.asyncIterator]() { return this; },
    };
  }

  const take = createReader(input);

  class Input extends EventEmitter {
    fd = 0;
    #take;
    #encoding; #flowing = false; #pumping = false; #ended = false; #unread = "";
    constructor(source = take) {
      super();
      this.#take = source;
    }
    setEncoding(encoding) { return (this.#encoding = encoding), this; }
    on(name, listener) {
      if (name === "data" || name === "readable") this.resume();
      return super.on(name, listener);
    }
    pause() { return (this.#flowing = false), this; }
    destroy() { return this.pause(); }
    unref() { return this; }
    resume() {
      this.#flowing = true;
      if (!this.#pumping && !this.#ended) loop.schedule(() => this.#pump());
      this.#pumping = true;
      return this;
    }
    read(size = Infinity) {
      const text = this.#unread.slice(0, size);
      this.#unread = this.#unread.slice(text.length);
      return text === "" ? null : this.#encoding ? text : Buffer.from(text);
    }
    #pump() {
      this.#pumping = false;
      if (!this.#flowing) return;
      const text = this.#take(chunkSize);
      this.#unread += text;
      this.#ended = text === "";
      if (!this.emit("readable") && text) this.emit("data", this.read());
      if (this.#ended) (this.emit("end"), this.emit("close"));
      else if (this.#flowing) this.resume();
    }
    [Symbol.asyncIterator]() { return iterate(this, "data", "end"); }
  }

  // As in Node, a chunk's lines come in one go, even after close(), and a line
  // that nobody is waiting for is lost.
  class Interface extends EventEmitter {
    #partial = ""; #answer; #lines; #prompt = "> ";
    closed = false;
    constructor(options, output) {
      super();
      this.input = options.input ?? options;
      this.output = options.output ?? output;
      this.input.on("data", (chunk) => {
        const lines = (this.#partial + chunk).split(/\r?\n/);
        this.#partial = lines.pop() ?? "";
        for (const line of lines) this.#deliver(line);
      });
      this.input.on("end", () => {
        if (this.#partial) this.emit("line", this.#partial);
        this.close();
      });
    }
    #deliver(line) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
    question(query, answer) {
      if (!answer) return new Promise((resolve) => this.question(query, resolve));
      this.output?.write(query);
      this.#answer = answer;
    }
    setPrompt(prompt) { this.#prompt = prompt; }
    prompt() { this.output?.write(this.#prompt); }
    pause() { return this.input.pause(), this; }
    resume() { return this.input.resume(), this; }
    close() {
      if (this.closed) return;
      this.closed = true;
      this.pause().emit("close");
    }
    [Symbol.asyncIterator]() { return (this.#lines ??= iterate(this, "line", "close")); }
  }

  return { Buffer, EventEmitter, Input, Interface, take };
}
