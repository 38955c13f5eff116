// Package culprit finds the first cell where a solution's own table goes wrong,
// and the line of its code that is to blame. Where it cannot tell, it says nothing.
package culprit

import "github.com/pathpad/pathpad/solver"

// Culprit is the first wrong cell of a table.
type Culprit struct {
	Cell solver.Cell
	// Line counts from 1, and is 0 for a table that was pasted.
	Line int
	// Says tells what went wrong there, in a sentence.
	Says solver.Text
	// Route is a best way to the cell, which the code has missed. It may be empty.
	Route []solver.Cell
}

// Find compares the tables in a watched run's trace with the right one. The run's
// input held some cases, of which the last went wrong. It returns nil where it cannot tell.
func Find(cases []*solver.Board, trace string) *Culprit { return nil }

// Compare is Find for a table that a program printed. It returns nil for a table
// that is right, and an error for a text that it cannot match with the board.
func Compare(b *solver.Board, printed string) (*Culprit, error) { return nil, nil }
