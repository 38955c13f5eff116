package submission

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/pathpad/pathpad/app/internal/language"
)

// traceFile is where drivers/watched.py writes.
const traceFile = "trace.txt"

// CanWatch reports whether Watch can see the code's tables.
func (s *Submission) CanWatch() bool { return s.toolchain.language == language.Python }

// Watch is a hunt.Watch.
func (s *Submission) Watch(ctx context.Context, input string) (trace string) {
	if !s.CanWatch() {
		return ""
	}
	watched := s.limited(slices.Insert(slices.Clone(s.argv), 1, "watched.py"))
	// The watcher gives up well before this, and its own time and memory are not the code's.
	watched.bounds, watched.mayFlood = bounds{time: 10 * time.Second, byProcessor: true}, true
	if _, err := s.runOn(ctx, watched, input); err != nil {
		return ""
	}
	written, _ := os.ReadFile(s.path(traceFile)) // a run that wrote none has no trace
	return string(written)
}
