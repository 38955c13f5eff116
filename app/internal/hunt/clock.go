package hunt

import (
	"context"
	"runtime"
	"time"
)

// clock says whether a hunt may go on.
type clock struct {
	ctx    context.Context
	rested time.Time
}

func (c *clock) running() bool {
	// WebAssembly hears neither timers nor a request to stop while Go is busy.
	const longestStint = 40 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(c.rested) > longestStint {
		time.Sleep(time.Millisecond)
		c.rested = time.Now()
	}
	return c.ctx.Err() == nil
}

// has reports whether so much time is left.
func (c *clock) has(d time.Duration) bool {
	deadline, ok := c.ctx.Deadline()
	return !ok || time.Until(deadline) > d
}
