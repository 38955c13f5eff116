// Part of the sandbox (see sandbox.js): Node's assert, for solutions that carry their own tests.

/**
 * @param {any} a
 * @param {any} b
 * @param {(a: any, b: any) => boolean} isSame compares what is no object
 * @returns {boolean}
 */
function isDeepEqual(a, b, isSame) {
  if (Object(a) !== a || Object(b) !== b) return isSame(a, b);
  if (a.constructor !== b.constructor || a.length !== b.length || a.size !== b.size) return false;
  if (a instanceof Set || a instanceof Map) {
    return [...a].every((item) => [...b].some((other) => isDeepEqual(item, other, isSame)));
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isDeepEqual(a[key], b[key], isSame));
}

function createAssert() {
  const ok = (isTrue, message = "Assertion failed") => {
    if (!isTrue) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const expect = (isSame, wanted) => (a, b, message) => {
    if (isSame(a, b) !== wanted) ok(false, message ?? `${inspect(a)} ${wanted ? "!==" : "==="} ${inspect(b)}`);
  };
  const deeply = (isSame) => (a, b) => isDeepEqual(a, b, isSame);
  const throws = (action) => {
    try {
      action();
    } catch {
      return;
    }
    ok(false, "Missing expected exception.");
  };
  const flavour = (isSame) => Object.assign((isTrue, message) => ok(isTrue, message), {
    ok, throws,
    fail: (message = "Failed") => ok(false, message),
    doesNotThrow: (action) => void action(),
    equal: expect(isSame, true),
    notEqual: expect(isSame, false),
    deepEqual: expect(deeply(isSame), true),
    notDeepEqual: expect(deeply(isSame), false),
    strictEqual: expect(Object.is, true),
    notStrictEqual: expect(Object.is, false),
    deepStrictEqual: expect(deeply(Object.is), true),
    notDeepStrictEqual: expect(deeply(Object.is), false),
  });
  return Object.assign(flavour((a, b) => a == b), { strict: flavour(Object.is) });
}
