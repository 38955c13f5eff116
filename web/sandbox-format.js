// Part of the sandbox (see sandbox.js): prints values as Node's console does,
// except that long arrays and objects stay on one line.

/**
 * The text of console.log(...values), without its line break.
 * @param {...any} values
 */
function format(...values) {
  const plain = (value) => (typeof value === "string" ? value : inspect(value));
  const numeric = (convert) => (value) => inspect(typeof value === "bigint" ? value : convert(value));
  if (values.length < 2 || typeof values[0] !== "string") return values.map(plain).join(" ");
  const verbs = {
    s: plain, d: numeric(Number), i: numeric(parseInt), f: (value) => inspect(parseFloat(value)),
    j: JSON.stringify, o: inspect, O: inspect, c: () => "",
  };
  const head = values.shift().replace(/%([sdifjoOc%])/g, (all, verb) => {
    if (verb === "%") return "%";
    return values.length ? verbs[verb](values.shift()) : all;
  });
  return [head, ...values.map(plain)].join(" ");
}

/**
 * @param {any} value
 * @param {number} depth how deep value lies in what is being printed
 * @returns {string}
 */
function inspect(value, depth = 0) {
  switch (typeof value) {
    case "string": return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
    case "bigint": return `${value}n`;
    case "number": return Object.is(value, -0) ? "-0" : String(value);
    case "function": return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
    case "object": return value === null ? "null" : inspectObject(value, depth);
    default: return String(value);
  }
}

/**
 * @param {any} object
 * @param {number} depth
 */
function inspectObject(object, depth) {
  if (object instanceof Error || object instanceof RegExp) return String(object);
  if (object instanceof Date) return object.toJSON() ?? "Invalid Date";
  const name = object.constructor?.name ?? "Object";
  if (depth > 2) return `[${name}]`;
  const inner = (value) => inspect(value, depth + 1);
  const enclose = (open, items, close) => (items.length ? `${open} ${items.join(", ")} ${close}` : open + close);
  if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    const list = /** @type {any[]} */ (object);
    const items = Array.from(list.slice(0, 100), inner);
    const more = list.length - items.length;
    if (more > 0) items.push(`... ${more} more item${more > 1 ? "s" : ""}`);
    return enclose(Array.isArray(object) ? "[" : `${name}(${list.length}) [`, items, "]");
  }
  if (object instanceof Set) return enclose(`Set(${object.size}) {`, Array.from(object, inner), "}");
  if (object instanceof Map) {
    return enclose(`Map(${object.size}) {`, Array.from(object, ([k, v]) => `${inner(k)} => ${inner(v)}`), "}");
  }
  const label = (key) => (/^[A-Za-z_]\w*$/.test(key) ? key : inspect(key));
  const fields = Object.entries(object).map(([key, value]) => `${label(key)}: ${inner(value)}`);
  return enclose(name === "Object" ? "{" : `${name} {`, fields, "}");
}
