// Does the corpus's jobs in JavaScript: a line of JSON in, and one out, as package python spells them.
// It is no sandbox, and gives the code only a console and fs.readFileSync.

import readline from "node:readline";
import { instrument, newWatcher } from "./watch.js";

/** @param {{code: string, input: string, name: string, watcher: string}} job */
function run({ code, input, name, watcher: isWatched }) {
  const outcome = { kind: "ok", output: "", printed: "", text: "", trace: "" };
  const console = {
    log: (/** @type {unknown} */ value) => (outcome[name ? "printed" : "output"] += `${value}\n`),
    error: (/** @type {unknown} */ value) => (outcome.printed += `${value}\n`),
  };
  const require = () => ({ readFileSync: () => input });
  const watcher = newWatcher();
  try {
    const source = `${isWatched ? instrument(code) : code}\nreturn ${name}`;
    const solve = new Function("__watch", "console", "require", source)(watcher, console, require);
    if (name) outcome.output = String(solve(...input.trim().split("\n").map((line) => JSON.parse(line))));
  } catch (error) {
    return { ...outcome, kind: "threw", text: String(error) };
  }
  return { ...outcome, trace: isWatched ? watcher.trace() : "" };
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  process.stdout.write(JSON.stringify(run(JSON.parse(line))) + "\n");
}
