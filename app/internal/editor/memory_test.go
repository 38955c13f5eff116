//go:build slow

package editor

import (
	"runtime"
	"testing"
)

func TestHistoryMemoryIsLevel(t *testing.T) {
	// A race board this large is left to the worker, so only the editor is measured.
	r := rigOn(t, blank(t, "race", 1000, 1000))
	heapAfterEdits := func() int64 {
		for i := range 1000 {
			r.drag(at(20+i%900, 30), at(20+i%900, 930))
			if i%100 == 0 {
				r.do(Flip(Rows), Undo)
			}
			r.do(Undo)
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if first, second := heapAfterEdits(), heapAfterEdits(); second-first > 1<<20 || first > 40<<20 {
		t.Errorf("the heap was %d bytes after 1,000 edits and undos, and %d after 2,000", first, second)
	}
	for range 20 {
		r.do(SelectAll, FillSelection, Clear)
	}
	if r.history.bytes > historyBytes || len(r.history.done) < 10 || len(r.history.done) == 40 {
		t.Errorf("the history holds %d steps in %d bytes", len(r.history.done), r.history.bytes)
	}
}
