package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Sources undoes each move that could have led to a state.
func (s states) Sources(to puzzle.State, buf []puzzle.State) []puzzle.State {
	r, after := s.rules, s.lanes.Walker(to)
	tile := r.tile(to.Cell)
	broke := tile == puzzle.Wall && after.Held&HeldSword == 0
	if broke && r.Breaks != Any {
		after.Breaks--
	}
	if after.Breaks < 0 {
		return buf
	}
	buf = s.appendBefore(buf, after)
	if itemOf[tile] != 0 { // this may be the first visit
		after.Held &^= itemOf[tile]
		buf = s.appendBefore(buf, after)
	}
	return buf
}

// appendBefore appends the states one move before a walker that has entered nothing yet.
func (s states) appendBefore(buf []puzzle.State, w Walker) []puzzle.State {
	r, landing := s.rules, w.Cell
	for d := range r.Directions.All {
		if r.KeepsHeading() && d != w.Heading {
			continue
		}
		for from := puzzle.Sub(landing, d.Step()); r.Board.Contains(from); from = puzzle.Sub(from, d.Step()) {
			buf = s.appendCourses(buf, from, w)
			if r.Gait != Sliding || r.tile(from) == puzzle.Wall {
				break
			}
		}
	}
	if r.Gait != Leaping {
		w.Jumps--
	}
	if w.Jumps < 0 {
		return buf
	}
	for _, step := range KnightSteps {
		if from := puzzle.Sub(landing, step); r.Board.Contains(from) {
			buf = s.appendCourses(buf, from, w)
		}
	}
	return buf
}

// appendCourses appends the states of a cell that carry what w does, in each
// course that can come before its own.
func (s states) appendCourses(buf []puzzle.State, c puzzle.Cell, w Walker) []puzzle.State {
	lane := s.lanes.Of(w)
	if w.Run > 1 {
		return append(buf, puzzle.State{Cell: c, Lane: lane - 1})
	}
	first := lane - s.lanes.course(&w)
	for course := range s.lanes.courses {
		buf = append(buf, puzzle.State{Cell: c, Lane: first + course})
	}
	return buf
}
