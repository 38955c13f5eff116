package puzzle

// Lane is one of the states that a cell can be in, such as a heading.
type Lane struct {
	Name Text
	// Step is the move that arrives in this lane; zero if any move does.
	Step Cell
	// Tag tells the lane from the others with that Step, in a few characters.
	Tag string
	// Start is true where only a route's first cell can be in the lane.
	Start bool
}

// Lanes are the states of a cell on one board. There can be thousands, so each
// is named only when it is asked for.
type Lanes interface {
	Len() int
	At(lane int) Lane
}

type fixedLanes []Lane

func (l fixedLanes) Len() int { return len(l) }

func (l fixedLanes) At(lane int) Lane { return l[lane] }

// LanesOf returns a board's lanes, in time linear in its cells at most.
func LanesOf(b *Board) Lanes {
	if of := b.Puzzle.logic.Lanes; of != nil {
		return of(b)
	}
	return fixedLanes(b.Puzzle.Lanes)
}
