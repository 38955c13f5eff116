// Types for the scripts in this folder. It is not part of the site.

/** From the toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** What loader.js offers the page's Go code. */
  pathpad: {
    /** Whether localStorage is a stand-in that keeps nothing. */
    storageBlocked: boolean;
    /** The address of a file of web/, or of an extra as it is stored. */
    asset(name: string): string;
    loadWasm(name: "app" | "worker"): Promise<WebAssembly.Module>;
    /** Whether this build has an extra, such as "pyodide.mjs", "editor.js" or "watch.js". */
    hasExtra(name: string): boolean;
    /** The contents of extras, in the order of their names. */
    loadExtras(names: string[], onProgress?: (received: number, total: number) => void): Promise<ArrayBuffer[]>;
    /** Loads editor.js, and gives its function "create". */
    editor(): Promise<Function>;
    /** Whether a new release is wholly here. The event "pathpad-update" announces it. */
    updateReady: boolean;
    /** Reloads into the new release. */
    applyUpdate(): void;
  };
}

/** What app/internal/site fills in where a script has the comment "release". */
interface Release {
  version: string;
  folder: string;
  sizes: Record<string, number>;
  files: Record<string, string>;
  extras: Record<string, { path: string; size: number }>;
}
