package submission

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// stat is the part of /proc/PID/stat that matters here. It is zero for a process that is gone.
type stat struct {
	parent int
	cpu    time.Duration
}

func readStat(pid int) stat {
	const tick = 10 * time.Millisecond
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	// The second field is a name in brackets, which may hold anything.
	line := string(data)
	fields := strings.Fields(line[strings.LastIndexByte(line, ')')+1:])
	field := func(number int) int {
		if number-3 >= len(fields) {
			return 0
		}
		value, _ := strconv.Atoi(fields[number-3])
		return value
	}
	const parent, userTicks, systemTicks = 4, 14, 15 // as proc(5) numbers them
	return stat{parent: field(parent), cpu: time.Duration(field(userTicks)+field(systemTicks)) * tick}
}

// usageSoFar measures a process that is running.
func usageSoFar(pid int) (used usage, known bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return usage{}, false
	}
	var kilobytes int64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(peak, &kilobytes) // a process that has just ended has no such line
	return usage{cpu: readStat(pid).cpu, memory: kilobytes << 10}, true
}
