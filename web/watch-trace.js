// Writes the trace of a solution that watch.js has rewritten. It only records: package culprit judges.

const MOST_CHARACTERS = 1_000_000;
const MOST_ROWS = 70; // of a table that was made for the largest board, the rest is unused
const MOST_FIRST_ENTRIES = 600;
const MOST_SAMPLED = 50 * MOST_FIRST_ENTRIES;
const MOST_FIELDS = 12;
const MOST_DEPTH = 6;

/** @typedef {Record<string, () => any>} Readers */
/** @typedef {{name: string, key: any[]}} Place */

/** @param {any} value @returns {boolean} */
function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {any} value */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/** Spells a value as a flat list of words. @param {any} value @returns {string[]} */
function fields(value, depth = 0) {
  if (["number", "boolean", "bigint"].includes(typeof value)) {
    return [Math.abs(Number(value)) < 2 ** 62 ? String(Math.trunc(Number(value))) : "inf"];
  }
  if (typeof value === "string") return [value.slice(0, 40).replace(/[\s=]/g, ",") || "none"];
  if (!isObject(value) || depth > 2) return ["none"];
  const items = isList(value) ? Array.prototype.slice.call(value, 0, MOST_FIELDS) : Object.values(value);
  const words = items.slice(0, MOST_FIELDS).flatMap((item) => fields(item, depth + 1));
  return words.length > 0 ? words : ["none"];
}

/** @param {any} value */
function spell(value) {
  return fields(value).join(",");
}

/** @param {any} container @returns {[any, any][]} */
function entries(container) {
  if (container instanceof Set) return [...container].map((key) => [key, true]);
  if (container instanceof Map) return [...container];
  if (!isList(container)) return Object.entries(container);
  const most = isObject(container[0]) ? MOST_ROWS : MOST_SAMPLED;
  return [...Array.prototype.slice.call(container, 0, most).entries()];
}

/** @param {() => any} reader */
function read(reader) {
  try {
    return reader();
  } catch {
    return undefined; // the name is out of scope, or has no value yet
  }
}

/** @param {Readers} readers */
function variables(readers) {
  return Object.entries(readers).flatMap(([name, reader]) => {
    const value = read(reader);
    const isShort = !isObject(value) || isTuple(value);
    return isShort && value !== undefined && typeof value !== "function" ? [`${name}=${spell(value)}`] : [];
  });
}

/** Whether an object is a few plain values, such as an item of a queue. @param {any} value */
function isTuple(value) {
  const mostItems = 6;
  if (isList(value) && value.length > mostItems) return false;
  const items = Object.values(value);
  return items.length > 0 && items.length <= mostItems && !items.some(isObject);
}

class Watcher {
  /** @type {string[]} */
  #records = [];
  #characters = 0;
  #isCut = false;
  /** @type {WeakMap<object, Place>} */
  #places = new WeakMap();

  /** Stands in for a container during one store or call. @param {any} container @param {number} line @param {Readers} roots @param {Readers} scope */
  at(container, line, roots, scope) {
    if (this.#isCut || !isObject(container)) return container;
    /** Makes a change, and records it. @param {any} key @param {any} old @param {any} value @param {() => any} change */
    const store = (key, old, value, change) => {
      const place = this.#placeOf(container, line, roots);
      const result = change();
      if (old === value) this.#record("same", line, ...variables(scope));
      else if (place) this.#recordStore(place, key, value, line, scope);
      return result;
    };
    /** @param {Function} method @param {any[]} args */
    const call = (method, args) => {
      const change = () => method.apply(container, args);
      if (container instanceof Set) return store(args[0], container.has(args[0]), true, change);
      if (container instanceof Map) return store(args[0], container.get(args[0]), args[1], change);
      this.#record("push", Object.keys(roots).pop(), line, spell(args));
      return change();
    };
    return new Proxy({}, {
      get(_, key) {
        const value = container[key];
        return typeof value === "function" ? (/** @type {any[]} */ ...args) => call(value, args) : value;
      },
      set: (_, key, value) => store(key, container[key], value, () => Reflect.set(container, key, value)),
    });
  }

  /** @param {number} line @param {any} value */
  returned(line, value) {
    if (!isObject(value) && value !== undefined) this.#record("return", line, spell(value));
    return value;
  }

  /** @param {number} [line] @param {any} [value] */
  printed(line, value) {
    if (line) this.#record("print", line);
    return value;
  }

  trace() {
    return [...this.#records, this.#isCut ? "cut" : "end"].join("\n") + "\n";
  }

  /** @param {any[]} words */
  #record(...words) {
    const record = words.join(" ");
    if (this.#isCut || record === this.#records.at(-1)) return;
    this.#records.push(record);
    this.#characters += record.length;
    this.#isCut = this.#characters > MOST_CHARACTERS;
  }

  /** @param {Place} place @param {any} key @param {any} value @param {number} line @param {Readers} scope */
  #recordStore(place, key, value, line, scope) {
    const inScope = variables(scope);
    for (const [leafKey, leaf] of this.#leaves(value, place.name, [...place.key, key]).slice(0, MOST_FIRST_ENTRIES)) {
      this.#record("set", place.name, line, spell(leafKey), spell(leaf), ...inScope);
    }
  }

  /** Finds the table that a container is a part of. @param {object} container @param {number} line @param {Readers} roots */
  #placeOf(container, line, roots) {
    for (const [name, reader] of Object.entries(roots)) {
      if (this.#places.has(container)) break;
      const root = read(reader);
      if (!isObject(root)) continue;
      const known = this.#places.get(root);
      const leaves = this.#leaves(root, known?.name ?? name, known?.key ?? []);
      if (!known) this.#recordTable(name, line, root, leaves);
    }
    return this.#places.get(container);
  }

  /** Lists what a value holds, and notes where each container in it is. @param {any} value @param {string} name @param {any[]} key @param {[any[], any][]} found */
  #leaves(value, name, key, found = []) {
    if (!isObject(value) || key.length > MOST_DEPTH) {
      if (found.length < MOST_SAMPLED) found.push([key, value]);
      return found;
    }
    this.#places.set(value, { name, key });
    for (const [index, item] of entries(value)) {
      if (isObject(item) || found.length < MOST_SAMPLED) this.#leaves(item, name, [...key, index], found);
    }
    return found;
  }

  /** @param {string} name @param {number} line @param {any} root @param {[any[], any][]} leaves */
  #recordTable(name, line, root, leaves) {
    const counts = new Map([["none", 0]]);
    let fill = "none";
    const isFilled = isList(root) || (!(root instanceof Set) && leaves.length > 4);
    for (const [, leaf] of isFilled ? leaves : []) {
      const word = spell(leaf);
      const count = (counts.get(word) ?? 0) + 1;
      counts.set(word, count);
      if (count > (counts.get(fill) ?? 0)) fill = word;
    }
    this.#record("table", name, line, fill);
    for (const [key, leaf] of leaves.filter(([, leaf]) => spell(leaf) !== fill).slice(0, MOST_FIRST_ENTRIES)) {
      this.#record("has", name, line, spell(key), spell(leaf));
    }
  }
}

/** Returns the value of the global `__watch` for one run. */
export function newWatcher() {
  return new Watcher();
}
