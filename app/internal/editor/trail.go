package editor

import "slices"

// A trail keeps so many boards at hand. One that it lets go is not deleted: its
// edits are in its draft, and the Editor holds on to it until they are.
const (
	trailLength = 32
	trailBytes  = 64 << 20
)

// trail is the boards that one puzzle's tab has shown, as a browser's history is
// the pages.
type trail struct {
	docs []*Doc
	at   int
}

func (t *trail) shown() *Doc { return t.docs[t.at] }

// beside is the board behind (-1) or ahead (1) of the one shown, or nil.
func (t *trail) beside(by int) *Doc {
	if place := t.at + by; place >= 0 && place < len(t.docs) {
		return t.docs[place]
	}
	return nil
}

func (t *trail) dropAhead() { t.docs = slices.Delete(t.docs, t.at+1, len(t.docs)) }

// add makes a board the last of the trail, right after the one that was shown.
func (t *trail) add(d *Doc) {
	t.dropAhead()
	t.docs = append(slices.DeleteFunc(t.docs, func(old *Doc) bool { return old == d }), d)
	for t.tooLong() {
		oldest := max(slices.IndexFunc(t.docs[:len(t.docs)-2], (*Doc).browsed), 0)
		t.docs = slices.Delete(t.docs, oldest, oldest+1)
	}
	t.at = len(t.docs) - 1
}

func (t *trail) tooLong() bool {
	if len(t.docs) <= 2 {
		return false // the board just left is always at hand
	}
	total := 0
	for _, d := range t.docs {
		total += d.bytes()
	}
	return len(t.docs) > trailLength || total > trailBytes
}

// left is the board that Back returns to from one of the trail, or nil. Leafing
// through one series, such as the gallery, counts as a single visit.
func (t *trail) left(from *Doc) *Doc {
	place := max(slices.Index(t.docs, from), 0)
	for i, d := range slices.Backward(t.docs[:place]) {
		sameSeries := d.browsed() && d.origin == from.origin
		if !sameSeries || i == 0 {
			return d
		}
	}
	return nil
}

// browsed reports whether the board is one of a series, and was only looked at.
func (d *Doc) browsed() bool { return !d.edited && d.origin != Brought && d.origin != Linked }
