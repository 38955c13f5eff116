//go:build unix

package submission

import (
	"os"
	"runtime"
	"strconv"
	"syscall"
)

// peakMemory is the most that an ended process held, or 0 if that is not known.
func peakMemory(state *os.ProcessState) int64 {
	child, isKnown := state.SysUsage().(*syscall.Rusage)
	var own syscall.Rusage
	if !isKnown || syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil {
		return 0
	}
	switch {
	case runtime.GOOS == "darwin":
		return int64(child.Maxrss) //nolint:unconvert // it has 32 bits on some systems
	case child.Maxrss <= own.Maxrss: // a child's peak starts at its parent's
		return 0
	}
	return int64(child.Maxrss) << 10 //nolint:unconvert // as above
}

// grantedStack is as much of a stack as the system lets a process have.
func grantedStack(wanted int64) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	return int64(min(uint64(wanted), uint64(limit.Max))) //nolint:unconvert // it is signed on some systems
}

// withStack gives a command a stack of so many bytes. Go cannot set a limit
// between fork and exec, so the shell does, and then becomes the command.
func withStack(size int64, argv []string) []string {
	const script = `ulimit -S -s "$0" 2>/dev/null; exec "$@"`
	return append([]string{"/bin/sh", "-c", script, strconv.FormatInt(size>>10, 10)}, argv...)
}
