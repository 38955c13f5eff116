// Part of Python's sandbox (see python.js): stands between the interpreter's
// WebAssembly and JavaScript. Once shut, it lets by only what a program needs
// for files and clocks. It is also the interpreter's alarm and its memory limit.

/** What unwinds the whole interpreter. Python cannot catch it. */
class Halt {
  /** @param {"timeout" | "barred"} kind */
  constructor(kind, text = "") {
    this.kind = kind;
    this.text = text;
  }
}

const allowedCalls = new Set(`fd_close fd_read fd_write fd_seek fd_pread fd_pwrite fd_sync fd_fdstat_get
  __syscall_openat __syscall_fcntl64 _try_fcntl64 __syscall_ioctl __syscall_dup __syscall_dup3 __syscall_faccessat
  __syscall_fstat64 __syscall_stat64 __syscall_lstat64 __syscall_newfstatat __syscall_ftruncate64
  __syscall_getcwd __syscall_chdir __syscall_getdents64 __syscall_readlinkat __syscall_mkdirat __syscall_rmdir
  __syscall_unlinkat __syscall_renameat __syscall_getuid32_js _mmap_js _munmap_js environ_get environ_sizes_get
  clock_res_get clock_time_get emscripten_date_now emscripten_get_now _tzset_js _timegm_js _mktime_js
  _localtime_js _gmtime_js random_get emscripten_get_heap_max _PyEM_TrampolineCall_JS can_run_sync_js`.split(/\s+/));

const mostMemory = 1 << 30;
const alarmSignal = 14;
/** Code that is still running so many milliseconds after the alarm has caught it, and is halted. */
const alarmGrace = 200;
/** Python asks for signals every few microseconds, and the clock is slow to read. */
const asksPerLook = 32;

function createGate() {
  const now = performance.now.bind(performance);
  let isShut = false;
  let alarmAt = Infinity;
  let hasRung = false;
  let asks = 0;
  let memoryLimit = mostMemory;

  function pendingSignal() {
    if (++asks % asksPerLook !== 0) return 0;
    const late = now() - alarmAt;
    if (late > alarmGrace) throw new Halt("timeout");
    if (late < 0 || hasRung) return 0;
    hasRung = true;
    return alarmSignal;
  }

  function setAlarm(/** @type {number} */ seconds) {
    alarmAt = now() + seconds * 1000;
    hasRung = false;
  }

  /** @param {number} bytes or 0 for the most */
  function limitMemory(bytes) {
    memoryLimit = Math.min(bytes || mostMemory, mostMemory);
  }

  /** @param {Record<string, any>} imports of the interpreter, which are changed in place */
  function guard(imports) {
    const { emscripten_resize_heap: grow } = imports;
    const own = {
      _Py_CheckEmscriptenSignals_Helper: pendingSignal,
      emscripten_resize_heap: (size) => size >>> 0 <= memoryLimit && grow(size),
    };
    for (const [name, call] of Object.entries(imports)) {
      if (typeof call !== "function" || allowedCalls.has(name)) continue;
      const guarded = (...args) => {
        if (isShut) throw new Halt("barred", name);
        return call(...args);
      };
      imports[name] = Object.assign(own[name] ?? guarded, { sig: call.sig });
    }
  }

  return { guard, setAlarm, limitMemory, shut: () => void (isShut = true) };
}
