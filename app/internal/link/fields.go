package link

import (
	"math"

	"github.com/pathpad/pathpad/solver"
)

// field is an optional part of a link. It is left out where it has its zero value.
type field struct {
	present func(*State) bool
	write   func(*writer, *State)
	read    func(*reader, *State)
}

// fields are tagged by their place here, so new ones go at the end.
var fields = []field{
	textField(func(s *State) *string { return &s.Title }),
	flagField(func(s *State) *bool { return &s.Embed }),
	flagField(func(s *State) *bool { return &s.Play }),
	{
		present: func(s *State) bool { return len(s.Attempt) > 0 },
		write:   func(w *writer, s *State) { writeAttempt(w, s.Board, s.Attempt) },
		read:    func(r *reader, s *State) { s.Attempt = readAttempt(r, s.Board) },
	},
	flagField(func(s *State) *bool { return &s.Impossible }),
	flagField(func(s *State) *bool { return &s.GaveUp }),
	countField(func(s *State) *int { return &s.Hints }),
	{
		present: func(s *State) bool { return s.View != RouteView },
		write:   func(w *writer, s *State) { w.number(int(s.View)) },
		read: func(r *reader, s *State) {
			s.View = View(r.number(maxCount))
			if s.View > StepsView {
				r.fail(errNewerPart)
			}
		},
	},
	{
		present: func(s *State) bool { return s.Step != 0 },
		write:   func(w *writer, s *State) { w.number(s.Step + 1) },
		read:    func(r *reader, s *State) { s.Step = r.number(maxCount+1) - 1 },
	},
	{
		present: func(s *State) bool { return s.Tie != 0 },
		write:   func(w *writer, s *State) { w.wide(s.Tie) },
		read:    func(r *reader, s *State) { s.Tie = r.wide() },
	},
	flagField(func(s *State) *bool { return &s.Inspect }),
	{
		present: func(s *State) bool { return s.WhatIf },
		write:   func(w *writer, s *State) { w.number(s.Brush) },
		read:    func(r *reader, s *State) { s.WhatIf, s.Brush = true, r.number(s.Board.Puzzle.MaxCell) },
	},
	{
		present: func(s *State) bool { return s.Focus != nil },
		write:   func(w *writer, s *State) { w.cell(s.Board, *s.Focus) },
		read:    func(r *reader, s *State) { s.Focus = new(r.cell(s.Board)) },
	},
	textField(func(s *State) *string { return &s.Mistake }),
	textField(func(s *State) *string { return &s.Printed }),
	{
		present: func(s *State) bool { return len(s.Earlier) > 0 },
		write:   func(w *writer, s *State) { writeCases(w, s.Earlier) },
		read:    func(r *reader, s *State) { s.Earlier = readCases(r, s.Board.Puzzle) },
	},
	flagField(func(s *State) *bool { return &s.Retry }),
	countField(func(s *State) *int { return &s.Layer }),
	countField(func(s *State) *int { return &s.Misses }),
	{
		present: func(s *State) bool { return s.Set != nil },
		write:   func(w *writer, s *State) { writeSet(w, s.Set) },
		read:    func(r *reader, s *State) { s.Set = readSet(r, Member{Board: s.Board, Title: s.Title}) },
	},
}

const maxCount = math.MaxInt32 - 1

func flagField(at func(*State) *bool) field {
	return field{
		present: func(s *State) bool { return *at(s) },
		write:   func(*writer, *State) {},
		read:    func(_ *reader, s *State) { *at(s) = true },
	}
}

func countField(at func(*State) *int) field {
	return field{
		present: func(s *State) bool { return *at(s) != 0 },
		write:   func(w *writer, s *State) { w.number(*at(s)) },
		read:    func(r *reader, s *State) { *at(s) = r.number(maxCount) },
	}
}

func textField(at func(*State) *string) field {
	return field{
		present: func(s *State) bool { return *at(s) != "" },
		write:   func(w *writer, s *State) { writeText(w, *at(s)) },
		read:    func(r *reader, s *State) { *at(s) = readText(r) },
	}
}

func writeFields(w *writer, s *State) {
	next := 0
	for tag, f := range fields {
		if f.present(s) {
			w.flag(true)
			w.number(tag - next)
			f.write(w, s)
			next = tag + 1
		}
	}
}

func readFields(r *reader, s *State) {
	// A field opens with a 1, which tells it from the zeros that pad the last character.
	for next := 0; r.left() > 0 && r.flag(); {
		tag := next + r.number(maxCount-next)
		if tag >= len(fields) {
			r.fail(errNewerPart)
			return
		}
		fields[tag].read(r, s)
		next = tag + 1
	}
	r.padding()
}

// fitted brings the fields within what a link can hold, so that a stale focus
// or attempt, say after a resize, never costs the reader the board.
func fitted(s State) State {
	b := s.Board
	s.Title, s.Mistake, s.Printed = PlainText(s.Title), PlainText(s.Mistake), PlainText(s.Printed)
	s.Attempt = onBoard(b, s.Attempt)
	s.Hints = min(max(s.Hints, 0), maxCount)
	s.Misses = min(max(s.Misses, 0), maxCount)
	s.Layer = min(max(s.Layer, 0), maxCount)
	s.Step = min(max(s.Step, -1), maxCount)
	s.Brush = min(max(s.Brush, 0), b.Puzzle.MaxCell)
	if s.View < RouteView || s.View > StepsView {
		s.View = RouteView
	}
	if s.Focus != nil && !b.Contains(*s.Focus) {
		s.Focus = nil
	}
	return s
}

// onBoard cuts a route where it leaves the board, or at maxAttempt.
func onBoard(b *solver.Board, route []solver.Cell) []solver.Cell {
	for i, c := range route {
		if i == maxAttempt || !b.Contains(c) {
			return route[:i]
		}
	}
	return route
}
