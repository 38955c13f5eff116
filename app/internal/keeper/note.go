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
	// unsaved is true if the board has edits that the store has refused.
	unsaved bool
	// left is the board that was left for this one: its draft's ID, or "#" and
	// its fragment if it is not stored.
	left string
	// fragment carries a board that is too large for the address and is not
	// stored, so that looking at one needs no storage.
	fragment string
	// player is true if the attempt in the address is the visitor's own.
	player bool
}

func (n note) String() string {
	owner, state := "shared", "kept"
	if n.own {
		owner = "own"
	}
	if n.unsaved {
		state = "unsaved"
	}
	parts := []string{n.puzzle.ID, owner, n.draftID, state, n.left, n.fragment}
	if n.player {
		parts = append(parts, "player")
	}
	return strings.Join(parts, " ")
}

// parseNote gives the zero note for an entry that the page has not written.
func parseNote(written string) note {
	var parts [7]string
	copy(parts[:], strings.SplitN(written, " ", len(parts)))
	return note{
		puzzle: solver.Lookup(parts[0]), own: parts[1] == "own", draftID: parts[2],
		unsaved: parts[3] == "unsaved", left: parts[4], fragment: parts[5], player: parts[6] == "player",
	}
}
