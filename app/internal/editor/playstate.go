package editor

import "github.com/pathpad/pathpad/app/internal/link"

// AsChallenge is the state of a link that offers this board to play.
func (d *Doc) AsChallenge() link.State { return link.State{Board: d.Board, Title: d.Title, Play: true} }

func (d *Doc) writePlay(st *link.State) {
	if p := d.Play; p != nil {
		st.Play, st.Attempt, st.Impossible, st.GaveUp = true, p.Route, p.Impossible, p.GaveUp
		st.Hints, st.Retry = p.Hints, p.Retry
	}
}

func (e *Editor) readPlay(st link.State) {
	e.startPlay(Play{Impossible: st.Impossible, GaveUp: st.GaveUp, Hints: st.Hints, Retry: st.Retry}, st.Attempt)
}
