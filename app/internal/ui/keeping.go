//go:build js && wasm

package ui

import (
	"strings"
	"syscall/js"
	"time"
)

const (
	// Browsers drop or refuse bursts of address writes; Safari allows the
	// fewest, 100 in 30 seconds.
	keepEvery = 350 * time.Millisecond
	// afterFrame lets an edit be painted before it is kept.
	afterFrame = 25 * time.Millisecond
	// A board of more cells takes long enough to encode that it waits for a lull.
	keepAtOnceCells = 40_000

	reloadKey = "pathpad-reload"
)

// scheduleKeeping arranges for the address and the drafts to catch up. During a
// drag they wait, and lifting the pointer calls this again.
func (s *session) scheduleKeeping() {
	switch {
	case s.Dragging() || !s.Behind():
	case len(s.Board.Cells) > keepAtOnceCells:
		s.keeping.Set(keepEvery, s.keepInSteps)
	default:
		s.keeping.Once(max(keepEvery-time.Since(s.keptAt), afterFrame), s.keep)
	}
}

func (s *session) followAddress() {
	s.dialog = nil
	s.Follow()
	s.followMode()
	s.settle()
}

func (s *session) keep() {
	switch {
	case s.Dragging():
	case s.Moved():
		s.followAddress()
	default:
		s.keptAt = time.Now()
		s.Flush()
		s.render()
		s.scheduleKeeping()
	}
}

func (s *session) keepInSteps() {
	switch {
	case s.Dragging():
	case s.Moved():
		s.followAddress()
	case s.Proceed():
		s.keeping.Set(afterFrame, s.keepInSteps)
	default:
		s.render()
		s.scheduleKeeping()
	}
}

// leave keeps everything as the page goes. A reload has taken its address by
// now, so a newer one is left where catchUpAfterReload finds it.
func (s *session) leave(js.Value) {
	stale, _ := address{}.Read()
	s.Flush()
	if fresh, note := (address{}).Read(); fresh != stale && !s.Embed {
		// Without session storage the edit is still among the drafts.
		_ = attempt(func() { window.Get("sessionStorage").Call("setItem", reloadKey, stale+"\n"+fresh+"\n"+note) })
	}
}

func catchUpAfterReload() {
	_ = attempt(func() { // as in leave
		storage := window.Get("sessionStorage")
		left := strings.Split(storage.Call("getItem", reloadKey).String(), "\n")
		storage.Call("removeItem", reloadKey)
		visits := window.Get("performance").Call("getEntriesByType", "navigation")
		reloaded := visits.Length() > 0 && visits.Index(0).Get("type").String() == "reload"
		if fragment, _ := (address{}).Read(); reloaded && len(left) == 3 && left[0] == fragment {
			_ = address{}.Replace(left[1], left[2])
		}
	})
}
