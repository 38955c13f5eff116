package keeper

import (
	"reflect"

	"github.com/pathpad/pathpad/app/internal/link"
)

// snapshot tells states apart without comparing their cells, since a revision
// belongs to one board only.
type snapshot struct {
	state    link.State
	revision int
}

func snap(st link.State, revision int) snapshot {
	st.Board, st.Earlier = nil, nil
	return snapshot{st, revision}
}

func (s snapshot) equal(o snapshot) bool { return reflect.DeepEqual(s, o) }

// hasView reports whether the state holds more than a draft does.
func (s snapshot) hasView() bool {
	return !s.equal(snapshot{link.State{Title: s.state.Title}, s.revision})
}

// fragments spares a large board from being encoded twice.
type fragments struct {
	// content is the last encoding as a draft holds it, and view the last with more.
	content, view encoding

	// encoder is part of the way through underway.
	encoder  *link.Encoder
	underway snapshot
}

type encoding struct {
	of       snapshot
	fragment string
}

func (f *fragments) slot(s snapshot) *encoding {
	if s.hasView() {
		return &f.view
	}
	return &f.content
}

func (f *fragments) known(st link.State, revision int) (fragment string, ok bool) {
	wanted := snap(st, revision)
	if last := f.slot(wanted); last.of.equal(wanted) {
		return last.fragment, true
	}
	return "", false
}

func (f *fragments) of(st link.State, revision int) string {
	for {
		if fragment, ok := f.known(st, revision); ok {
			return fragment
		}
		f.step(st, revision)
	}
}

// step takes the encoding of a state one pass further. An edit in between starts it again.
func (f *fragments) step(st link.State, revision int) {
	wanted := snap(st, revision)
	if f.encoder == nil || !f.underway.equal(wanted) {
		f.encoder, f.underway = link.NewEncoder(st), wanted
	}
	if fragment, done := f.encoder.Step(); done {
		*f.slot(wanted) = encoding{wanted, fragment}
		f.encoder = nil
	}
}
