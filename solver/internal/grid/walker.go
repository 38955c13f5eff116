package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Items is a set of things to pick up: a bit for each key, the lever and the sword.
type Items uint8

// The items after the keys.
const (
	PulledLever Items = 1 << (puzzle.KeyCount + iota)
	HeldSword
)

const allKeys = PulledLever - 1

// itemOf gives what entering a tile picks up.
var itemOf = [len(puzzle.TileSymbols)]Items{
	puzzle.FirstKey: 1, 2, 4, 8, 16, 32,
	puzzle.Lever: PulledLever, puzzle.Sword: HeldSword,
}

// keyFor gives the key that a tile asks for, which is none unless it is a door.
var keyFor = [len(puzzle.TileSymbols)]Items{puzzle.FirstDoor: 1, 2, 4, 8, 16, 32, puzzle.Exit: 0}

// ItemsOn returns all that a board has to pick up.
func ItemsOn(b *puzzle.Board) (items Items) {
	if b.Puzzle.Look != puzzle.Walls || b.Puzzle.MaxCell <= puzzle.Wall {
		return 0
	}
	for _, tile := range b.Cells {
		items |= itemOf[tile]
	}
	return items
}

// Walker is where a route stands, and all that it carries. What the rules do not
// ask about stays at zero, or NoDirection, so that equal walkers have equal futures.
type Walker struct {
	Cell    puzzle.Cell
	Heading Direction
	// Run counts the last moves that went the same way.
	Run int
	// Breaks and Jumps count those used.
	Breaks, Jumps int
	Held          Items
}

// Move is a way to begin a route, or to go on with one.
type Move struct {
	To      Walker
	Cost    int64
	Refused puzzle.Reason
	// Turns is 1 for a turn and 2 for turning back, where the heading is kept.
	Turns         int
	Broke, Jumped bool
}

// The reasons for which a move is refused.
const (
	IntoWall puzzle.Reason = iota + 1
	NoBreakLeft
	NoJumpLeft
	DoorLocked
	TooSteep
	OverBudget
	TurnsBack
	RunTooLong
	RunTooShort
)
