package editor

import "github.com/pathpad/pathpad/app/internal/link"

// AsChallenge is the state of a link that offers this board to play, or its whole set.
func (d *Doc) AsChallenge() link.State {
	if set := d.Set(); set != nil {
		return set.Restarted().State()
	}
	return link.State{Board: d.Board, Title: d.Title, Play: true}
}

func (d *Doc) writePlay(st *link.State) {
	if p := d.Play; p != nil {
		st.Play, st.Attempt, st.Impossible, st.GaveUp = true, p.Route, p.Impossible, p.GaveUp
		st.Hints, st.Misses, st.Retry, st.Set = p.Hints, p.Misses, p.Retry, p.Set
	}
}

func (e *Editor) readPlay(st link.State) {
	attempt := Play{Impossible: st.Impossible, GaveUp: st.GaveUp, Hints: st.Hints, Misses: st.Misses, Retry: st.Retry, Set: st.Set}
	e.startPlay(attempt, st.Attempt)
}
