package mistakes

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// style holds the choices that mean nothing to right code, and change what a wrong search prints.
type style struct {
	// order is that in which it tries up, right, down and left. Nil is clockwise.
	order *[4]int
	// relative takes up for straight on, and so on, once there is a heading.
	relative bool
	// byRows tries the moves as nested loops over rows and columns give them, whatever the order.
	byRows bool
	// jumpsFirst goes before the order.
	jumpsFirst bool
	ties       tieBreak
	// exhaustive goes on past the goal, and prints the least of the goal's entries.
	exhaustive bool
	// facesFirst begins with every heading on the frontier, so that the first of them marks all that lies around.
	facesFirst bool
}

// tieBreak says which of two equally cheap arrivals a heap gives first.
type tieBreak uint8

const (
	byAge tieBreak = iota
	byRow          // as tuples of row, column and heading compare
	byCol          // the same with the column before the row
)

// styled gives some codes in every order of directions, and then in each other style that suits them.
func styled(k task, codes []code) (all []code) {
	others := slices.Clone(codes)
	vary := func(suits func(code) bool, changes ...func(*style)) {
		for _, c := range others {
			for _, change := range changes {
				if changed := c; suits(c) {
					change(&changed.style)
					others = append(others, changed)
				}
			}
		}
	}
	usesHeap := func(c code) bool { return c.frontier == heap || c.frontier == 0 && costsDiffer(k) }
	marksOnce := func(c code) bool { return c.marking == onArrival || c.marking == onLeaving }
	isFreeToFace := k.Turn > 0 && k.Facing == grid.NoDirection && k.Directions == grid.Sides

	vary(usesHeap, func(s *style) { s.ties = byRow }, func(s *style) { s.ties = byCol })
	vary(func(c code) bool { return k.KeepsHeading() && !usesHeap(c) }, func(s *style) { s.relative = true })
	vary(func(c code) bool { return k.KeepsHeading() && marksOnce(c) && !usesHeap(c) }, func(s *style) { s.exhaustive = true })
	vary(func(c code) bool { return isFreeToFace && c.marking == onArrival }, func(s *style) { s.facesFirst = true })
	vary(func(code) bool { return k.Jumps > 0 }, func(s *style) { s.jumpsFirst = true })

	all = slices.Concat(inAllOrders(codes), inAllOrders(others[len(codes):]))
	if hasFourMoves := k.Directions == grid.Sides && k.Jumps == 0; !hasFourMoves {
		for _, c := range codes {
			c.byRows = true
			all = append(all, c)
		}
	}
	return all
}

var clockwise = [4]int{0, 1, 2, 3}

// inAllOrders gives each code in each order of directions, clockwise first.
func inAllOrders(codes []code) []code {
	all := slices.Clone(codes)
	for i, order := range puzzle.Orders {
		if order == clockwise {
			continue
		}
		for _, c := range codes {
			c.order = &puzzle.Orders[i]
			all = append(all, c)
		}
	}
	return all
}

// place is where a quarter of the compass comes in the order.
func (s style) place(quarter int) int {
	if s.order == nil {
		return quarter
	}
	return slices.Index(s.order[:], quarter)
}

// firstDirection is the one that comes first in the order.
func (s style) firstDirection() grid.Direction {
	if s.order == nil {
		return 0
	}
	return grid.Direction(2 * s.order[0])
}

// sort puts moves in the order in which the code tries them. They come clockwise, with jumps last.
func (c *code) sort(from grid.Walker, moves []grid.Move) {
	isAsTheyCome := c.order == nil && !c.relative && !c.byRows && !c.jumpsFirst
	if isAsTheyCome && !c.cheapestMoveFirst {
		return
	}
	for i := range moves {
		for j := i; j > 0 && c.rank(from, &moves[j]) < c.rank(from, &moves[j-1]); j-- {
			moves[j], moves[j-1] = moves[j-1], moves[j]
		}
	}
}

// rank is lower for a move that is tried sooner.
func (c *code) rank(from grid.Walker, m *grid.Move) (rank int) {
	const quarters = len(clockwise)
	offset := puzzle.Sub(m.To.Cell, from.Cell)
	if c.byRows {
		return offset.Row*puzzle.MaxSide + offset.Col
	}
	quarter := quarterOf(offset)
	if c.relative && from.Heading != grid.NoDirection {
		quarter = (quarter + quarters - int(from.Heading)/2) % quarters
	}
	rank = c.place(quarter)
	if m.Jumped != c.jumpsFirst {
		rank += quarters
	}
	if c.cheapestMoveFirst {
		rank += int(m.Cost) * 2 * quarters
	}
	return rank
}

// quarterOf is the last of up, right, down and left that an offset has reached, going clockwise.
func quarterOf(offset puzzle.Cell) int {
	switch {
	case offset.Row < 0 && offset.Col >= 0:
		return 0
	case offset.Col > 0:
		return 1
	case offset.Row > 0:
		return 2
	}
	return 3
}

// tuple is a number that orders the states as the code's tuples do.
func (s *search) tuple(place int32) int {
	state, b := s.stateAt(place), s.rules.Board
	cell := b.Index(state.Cell)
	if s.ties == byCol {
		cell = state.Cell.Col*b.Rows + state.Cell.Row
	}
	heading := max(0, int(s.lanes.Walker(state).Heading))
	return (cell*len(clockwise)+s.place(heading/2))*s.width + state.Lane
}
