package keeper

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// note is what a history entry knows beside its address. It survives a reload,
// and is no part of a link.
type note struct {
	puzzle *solver.Puzzle
	// own is false for a board that began as someone's link.
	own bool
	// draftID names the board's draft, whether or not that is stored yet.
	draftID string
	// fragment carries a board that is too large for the address and is not
	// stored, so that looking at one needs no storage.
	fragment string
}

func (n note) String() string {
	owner := "shared"
	if n.own {
		owner = "own"
	}
	return n.puzzle.ID + " " + owner + " " + n.draftID + " " + n.fragment
}

// parseNote gives the zero note for an entry that the page has not written.
func parseNote(written string) note {
	var parts [4]string
	copy(parts[:], strings.SplitN(written, " ", len(parts)))
	return note{puzzle: solver.Lookup(parts[0]), own: parts[1] == "own", draftID: parts[2], fragment: parts[3]}
}
