// Package link turns what the page shows into the fragment of an address, and
// back. app/docs/links.md has the format.
package link

import "github.com/pathpad/pathpad/solver"

// MaxTitle is the most runes of a title that a link keeps.
const MaxTitle = 80

// MaxAddress is the longest fragment that the page puts in an address. Writing
// one takes Chromium about 15 ms, and Firefox refuses one past a million.
const MaxAddress = 200_000

// View is what is drawn over a board.
type View int

// The views. Links hold these numbers, so new ones go at the end.
const (
	RouteView View = iota
	CostsView
	TiesView
	StepsView
)

// State is all that a link holds.
type State struct {
	Board *solver.Board
	Title string
	Embed bool

	// Play makes the board a challenge; the rest is an attempt at it.
	Play               bool
	Attempt            []solver.Cell
	Impossible, GaveUp bool
	Hints              int

	View View
	Step int
	Tie  uint64

	Inspect bool
	WhatIf  bool
	// Brush is the value that WhatIf tries.
	Brush int
	// Focus is the inspected cell.
	Focus *solver.Cell

	// Mistake is the ID of the known mistake on show.
	Mistake string
	// Printed is an output of that mistake, which picks the variant on show.
	Printed string
	// Earlier holds the cases that come before Board in one input of the judge.
	Earlier []*solver.Board
	// Retry marks an attempt made after the answer had been shown.
	Retry bool
	// Layer is 1 + the one lane that CostsView shows, or 0 for all.
	Layer int
	// Misses counts the wrong attempts before this one.
	Misses int
	// Set is the set of challenges that Board is one of, or nil.
	Set *Set
}
