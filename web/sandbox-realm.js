// Part of both sandboxes (see sandbox.js and python.js): leaves the worker
// nothing but the language, and undoes what a run did to it.

/** Globals that reach nothing outside the worker and schedule no work of their own. */
const harmlessGlobals = `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape Object Function Boolean
  Symbol Number BigInt Math Date String RegExp Array Map Set WeakMap WeakSet WeakRef JSON Promise
  Proxy Reflect Iterator Intl Error AggregateError EvalError RangeError ReferenceError SyntaxError
  TypeError URIError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array
  Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array
  TextEncoder TextDecoder`.split(/\s+/);

// Taken before any run, since a run may replace them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { isExtensible, ownKeys, setPrototypeOf } = Reflect;
const { is: sameValue } = Object;
/** @type {any} */
const realm = globalThis;
const evaluate = eval; // called by another name, it sees only globals

/** Throws unless the browser gave this worker the frame's origin and policy. */
async function checkIsolation() {
  if (self.origin !== "null") throw new Error("the origin is not opaque");
  const emptyModule = "data:text/javascript,";
  const loaded = await import(emptyModule).then(() => true, () => false);
  if (loaded) throw new Error("the content security policy is not in force");
  evaluate("");
}

/**
 * Deletes every global that is not known to be harmless, so that one which a
 * browser adds later goes too. Throws if one will not go.
 */
function stripGlobals() {
  const kept = { structuredClone, atob, btoa };
  for (const [name, fn] of Object.entries(kept)) kept[name] = fn.bind(realm);
  for (let holder = realm; holder !== Object.prototype; holder = getPrototypeOf(holder)) {
    for (const key of ownKeys(holder)) {
      if (holder === realm && harmlessGlobals.includes(String(key))) continue;
      if (deleteProperty(holder, key)) continue;
      const { value, get } = getOwnPropertyDescriptor(holder, key) ?? {};
      if (get || Object(value) === value) throw new Error(`cannot remove ${String(key)}`);
    }
  }
  Object.assign(realm, kept, { global: realm });
}

/**
 * @typedef {object} Saved
 * @property {object} object
 * @property {object | null} prototype
 * @property {boolean} extensible
 * @property {PropertyKey[]} keys
 * @property {Record<PropertyKey, PropertyDescriptor>} properties
 */

/**
 * Records every built-in object. Methods, which are most of them, are frozen
 * instead, which leaves little to compare after each run.
 * @returns {Saved[]}
 */
function saveBuiltIns() {
  const unnamed = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](),
    "".matchAll(/./g), function* () {}, async function () {}, async function* () {}];
  // Object.prototype is first: the descriptors that restoring reads inherit from it.
  /** @type {Set<any>} */
  const found = new Set([Object.prototype, realm, ...unnamed.map(getPrototypeOf)]);
  const saved = [];
  for (const object of found) {
    const prototype = getPrototypeOf(object);
    const keys = ownKeys(object);
    const properties = Object.create(null);
    /** @type {unknown[]} */
    const linked = [prototype];
    for (const key of keys) {
      const property = { __proto__: null, ...getOwnPropertyDescriptor(object, key) };
      properties[key] = property;
      linked.push(property.value, property.get, property.set);
    }
    for (const other of linked) if (Object(other) === other) found.add(other);
    if (typeof object === "function" && object !== Function.prototype && !keys.includes("prototype")) {
      Object.freeze(object);
    } else {
      saved.push({ object, prototype, extensible: isExtensible(object), keys, properties });
    }
  }
  return saved;
}

/**
 * Puts the built-ins back. It calls no method and no iterator, as the run may
 * have replaced any of them.
 * @param {Saved[]} saved
 * @returns {boolean} false if a change cannot be undone
 */
function restoreBuiltIns(saved) {
  for (let i = 0; i < saved.length; i++) {
    const { object, prototype, extensible, keys, properties } = saved[i];
    if (isExtensible(object) !== extensible) return false;
    if (getPrototypeOf(object) !== prototype && !setPrototypeOf(object, prototype)) return false;
    const present = ownKeys(object);
    for (let k = 0; k < present.length; k++) {
      if (!(present[k] in properties) && !deleteProperty(object, present[k])) return false;
    }
    for (let k = 0; k < keys.length; k++) {
      const was = properties[keys[k]];
      const now = getOwnPropertyDescriptor(object, keys[k]);
      const same = now && sameValue(now.value, was.value) && now.get === was.get && now.set === was.set &&
        now.writable === was.writable && now.enumerable === was.enumerable &&
        now.configurable === was.configurable;
      if (!same && !defineProperty(object, keys[k], was)) return false;
    }
  }
  return true;
}
