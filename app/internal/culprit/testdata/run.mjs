// Runs a solution on standard input, watched: node run.mjs FILE [FUNCTION]. The trace goes to standard error.
import fs from "node:fs";
import { createRequire } from "node:module";
import { instrument, newWatcher } from "./watch.js";

const [file, name] = process.argv.slice(2);
const watcher = newWatcher();
const source = instrument(fs.readFileSync(file, "utf8"));
const solve = new Function("__watch", "require", `${source}\nreturn ${name}`)(watcher, createRequire(import.meta.url));
if (name) console.log(solve(...fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line))));
process.stderr.write(watcher.trace());
