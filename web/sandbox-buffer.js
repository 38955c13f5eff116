// Part of the sandbox (see sandbox.js): Buffer, as far as solutions use it.

/** The class is made anew for each run, which may change it. */
function createBuffer() {
  const isBytewise = (encoding) => /^(ascii|latin1|binary)$/i.test(encoding);
  const codesOf = (text) => Uint8Array.from(text, (/** @type {string} */ c) => c.charCodeAt(0));
  const charactersOf = (bytes) => Array.from(bytes, (code) => String.fromCharCode(code)).join("");

  function encode(text, encoding) {
    if (encoding === "hex") return Uint8Array.from(text.match(/../g) ?? [], (/** @type {string} */ pair) => parseInt(pair, 16));
    if (encoding === "base64") return codesOf(atob(text));
    return isBytewise(encoding) ? codesOf(text) : new TextEncoder().encode(text);
  }

  function decode(bytes, encoding) {
    if (encoding === "hex") return Array.from(bytes, (code) => code.toString(16).padStart(2, "0")).join("");
    if (encoding === "base64") return btoa(charactersOf(bytes));
    return isBytewise(encoding) ? charactersOf(bytes) : new TextDecoder().decode(bytes);
  }

  const bytesOf = (value) => (typeof value === "string" ? encode(value) : value);

  class Buffer extends Uint8Array {
    static from(source, encoding, length) {
      if (typeof source === "string") return new Buffer(encode(source, encoding));
      return source instanceof ArrayBuffer ? new Buffer(source, encoding, length) : new Buffer(source);
    }
    static alloc(size, fill = 0) { return new Buffer(size).fill(fill); }
    static allocUnsafe(size) { return new Buffer(size); }
    static allocUnsafeSlow(size) { return new Buffer(size); }
    static isBuffer(value) { return value instanceof Buffer; }
    static byteLength(value) { return bytesOf(value).byteLength; }
    static compare(a, b) { return a.compare(b); }
    static concat(parts, length = parts.reduce((size, part) => size + part.length, 0)) {
      const whole = new Buffer(length);
      parts.reduce((at, part) => at + Buffer.prototype.copy.call(part, whole, at), 0);
      return whole;
    }
    slice(start, end) { return this.subarray(start, end); }
    toString(encoding, start, end) { return decode(this.subarray(start, end), encoding); }
    copy(target, at = 0, start = 0, end = this.length) {
      const part = this.subarray(start, Math.min(end, start + target.length - at));
      target.set(part, at);
      return part.length;
    }
    write(text, at = 0, length = Infinity) {
      if (typeof at === "string") at = 0;
      return Buffer.from(text).copy(this, at, 0, typeof length === "number" ? length : Infinity);
    }
    fill(value, start = 0, end = this.length) {
      const pattern = bytesOf(value);
      if (!pattern?.length) return super.fill(value, start, end);
      for (let at = start; at < end; at++) this[at] = pattern[(at - start) % pattern.length];
      return this;
    }
    compare(other) {
      const at = this.findIndex((byte, i) => byte !== other[i]);
      return Math.sign(at < 0 ? this.length - other.length : this[at] - (other[at] ?? -1));
    }
    equals(other) { return this.compare(other) === 0; }
    indexOf(value, from = 0) {
      if (typeof value === "number") return super.indexOf(value, from);
      const sought = bytesOf(value);
      let at = super.indexOf(sought[0], from);
      while (at >= 0 && sought.some((byte, i) => byte !== this[at + i])) at = super.indexOf(sought[0], at + 1);
      return at;
    }
    lastIndexOf(value, from = this.length) {
      if (typeof value === "number") return super.lastIndexOf(value, from);
      return charactersOf(this).lastIndexOf(charactersOf(bytesOf(value)), from);
    }
    includes(value, from) { return this.indexOf(value, from) >= 0; }
  }

  const numberTypes = { Int8: 1, UInt8: 1, Int16: 2, UInt16: 2, Int32: 4, UInt32: 4 };
  for (const [type, size] of Object.entries(numberTypes)) {
    const viewType = type.replace("UI", "Ui");
    const view = (buffer) => new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
    for (const order of size === 1 ? [""] : ["LE", "BE"]) {
      Buffer.prototype[`read${type}${order}`] = function (at = 0) {
        return view(this)[`get${viewType}`](at, order === "LE");
      };
      Buffer.prototype[`write${type}${order}`] = function (value, at = 0) {
        view(this)[`set${viewType}`](at, value, order === "LE");
        return at + size;
      };
    }
  }
  return Buffer;
}
