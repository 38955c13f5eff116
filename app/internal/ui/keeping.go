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

	reloadKey = "pathpad-reload"
)

// listen keeps the work as the page comes and goes, and follows the address.
func (d *desk) listen(followed, storageChanged func()) {
	d.followed = followed
	// go-app's OnNav misses Back, and links pasted into an open tab. Two entries
	// can have one address, and then only popstate tells.
	listenFor(window, "hashchange", d.followAddress)
	listenFor(window, "popstate", d.followAddress)
	listenFor(window, "pagehide", d.leave)
	listen(window, "beforeunload", func(e js.Value) {
		d.leave()
		if d.keeper.AtRisk() {
			e.Call("preventDefault") // the browser then asks whether to leave
		}
	})
	// A number being typed is left open, since the visitor may come back to it.
	listenFor(document, "visibilitychange", func() {
		d.keeper.Flush()
		d.settle()
	})
	listenFor(window, "storage", func() {
		d.keeper.FollowStorage()
		storageChanged()
		d.settle()
	})
}

// scheduleKeeping arranges for the address and the drafts to catch up. During a
// drag they wait, and lifting the pointer calls this again.
func (d *desk) scheduleKeeping() {
	switch {
	case d.editor.Dragging():
	case isLarge(d.editor.Board) && (d.keeper.Behind() || !d.keeper.Encoded()):
		d.keepingSoon.Clear()
		d.keeping.Set(keepEvery, d.keepInSteps)
	case !d.keeper.Behind():
	case d.keeper.Opened() && d.keptVisit != d.editor.Visits:
		// At once, or a quick reload or Back would miss the new history entry.
		d.keptVisit = d.editor.Visits
		d.keep()
	case time.Since(d.keptAt) >= keepEvery && d.keeper.DraftsBehind():
		d.keeping.Clear()
		d.keepingSoon.Once(afterFrame, d.keepDrafts)
	default:
		// Just after an edit or in a lull, keeping is least likely to hold up the next.
		d.keeping.Set(keepEvery, d.keep)
	}
}

func (d *desk) followAddress() {
	if !d.keeper.Moved() {
		return
	}
	d.followed()
	d.keeper.Follow()
	d.settle()
}

func (d *desk) keep() {
	switch {
	case d.editor.Dragging():
	case d.keeper.Moved():
		d.followAddress()
	default:
		d.keptAt = time.Now()
		d.keeping.Clear()
		d.keepingSoon.Clear()
		d.keeper.Flush()
		d.render()
		d.scheduleKeeping()
	}
}

// keepDrafts leaves the address for a lull. The browser takes a write of that for a
// navigation, and is then slow to pass on the next input.
func (d *desk) keepDrafts() {
	if !d.editor.Dragging() {
		d.keptAt = time.Now()
		d.keeper.SaveDrafts()
		d.render()
		d.scheduleKeeping()
	}
}

func (d *desk) keepInSteps() {
	switch {
	case d.editor.Dragging():
	case d.keeper.Moved():
		d.followAddress()
	case d.keeper.Proceed():
		d.keeping.Set(afterFrame, d.keepInSteps)
	default:
		d.render()
		d.scheduleKeeping()
	}
}

// leave keeps everything as the page goes. A reload has taken its address by
// now, so a newer one is left where catchUpAfterReload finds it.
func (d *desk) leave() {
	stale, _ := d.address.Read()
	d.keeper.Finish()
	d.show() // the visitor may yet choose to stay
	fresh, note := d.address.Read()
	if fresh != stale && !d.editor.Embed {
		// Without session storage the edit is still among the drafts.
		_ = attempt(func() { window.Get("sessionStorage").Call("setItem", reloadKey, stale+"\n"+fresh+"\n"+note) })
	}
}

func (d *desk) catchUpAfterReload() {
	_ = attempt(func() { // as in leave
		storage := window.Get("sessionStorage")
		left := strings.Split(storage.Call("getItem", reloadKey).String(), "\n")
		storage.Call("removeItem", reloadKey)
		visits := window.Get("performance").Call("getEntriesByType", "navigation")
		reloaded := visits.Length() > 0 && visits.Index(0).Get("type").String() == "reload"
		fragment, _ := d.address.Read()
		if reloaded && len(left) == 3 && left[0] == fragment {
			_ = d.address.Replace(left[1], left[2])
		}
	})
}
