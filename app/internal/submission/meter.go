package submission

import (
	"context"
	"errors"
	"time"
)

var (
	errTimedOut    = errors.New("out of time")
	errOutOfMemory = errors.New("out of memory")
)

// usage is what a process has taken: processor time, and its peak of memory in bytes.
type usage struct {
	cpu    time.Duration
	memory int64
}

// bounds are what a process may take.
type bounds struct {
	time time.Duration
	// byProcessor counts only the time for which the process ran, as judges do,
	// so that a busy machine does not get right code accused.
	byProcessor bool
	// memory is in bytes, and 0 for no bound.
	memory int64
}

// counted is the time that a process is charged. Threads may make its
// processor time the longer, but a runtime's helpers are not the code's fault.
func (b bounds) counted(used usage, elapsed time.Duration) time.Duration {
	if b.byProcessor {
		return min(used.cpu, elapsed)
	}
	return elapsed
}

// exceeded names the bound that a process has passed, if any.
func (b bounds) exceeded(used usage, elapsed time.Duration) error {
	switch {
	case b.memory > 0 && used.memory > b.memory:
		return errOutOfMemory
	case b.counted(used, elapsed) > b.time:
		return errTimedOut
	}
	return nil
}

// enforce watches a process until it passes a bound, which it names, or until ctx ends.
func (b bounds) enforce(ctx context.Context, pid int, began time.Time) error {
	const (
		interval = 20 * time.Millisecond
		// A process that shows no work for its whole time and this much more is stuck, or cannot be measured.
		grace = 2 * time.Second
		// One that sleeps may still show a little work now and then.
		mostSlowdown = 20
	)
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	var last usage
	lastWorked := began
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		used, known := usageSoFar(pid)
		if known && used.cpu > last.cpu {
			last, lastWorked = used, time.Now()
		}
		elapsed := time.Since(began)
		if err := b.exceeded(used, elapsed); err != nil {
			return err
		}
		isStuck := time.Since(lastWorked) > b.time+grace || elapsed > mostSlowdown*b.time+grace
		if isStuck {
			return errTimedOut
		}
	}
}
