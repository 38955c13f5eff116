package hunt

import (
	"context"
	"runtime"
	"time"
)

// clock says whether a hunt may go on.
type clock struct {
	// ctx is done once the visitor has stopped the hunt.
	ctx context.Context
	// deadline is zero where there is none.
	deadline time.Time
	rested   time.Time
}

func (c *clock) running() bool {
	// WebAssembly hears neither timers nor a request to stop while Go is busy.
	const longestStint = 40 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(c.rested) > longestStint {
		time.Sleep(time.Millisecond)
		c.rested = time.Now()
	}
	return c.ctx.Err() == nil && c.left() > 0
}

func (c *clock) left() time.Duration {
	const endless = 24 * time.Hour
	if c.deadline.IsZero() {
		return endless
	}
	return time.Until(c.deadline)
}

// leave puts the deadline off, if less than so much time is left.
func (c *clock) leave(d time.Duration) {
	if c.left() < d {
		c.deadline = time.Now().Add(d)
	}
}
