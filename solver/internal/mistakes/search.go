package mistakes

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// marking says which arrivals a search goes on with. The zero one is right for the words.
type marking uint8

const (
	onArrival    marking = iota + 1 // the first to be put on the frontier
	onLeaving                       // the first to be taken off it
	ifCheaper                       // any that is cheaper than the table
	unlessDearer                    // any that is not dearer
	tooLate                         // all that are put on the frontier before one is taken off
	never                           // all
)

// none stands for no arrival.
const none = -1

// arrival is a route that the search has put on its frontier.
type arrival struct {
	cost int64
	// place numbers its state, and from is the arrival before it.
	place, from int32
}

// search is one run of a code on the board that it holds. It keeps every arrival, in order.
type search struct {
	*code
	rules *grid.Rules
	lanes *grid.Lanes
	// width is the number of lanes.
	width   int
	marking marking

	arrivals []arrival
	waiting  waiting
	// marks has the arrival that holds each entry of the code's own table.
	marks table
	// exact has an entry for each whole state, under unlessDearer.
	exact table
	// leftOver has the marks of earlier cases.
	leftOver map[puzzle.State]bool
	keys     grid.Items
	// copies counts the equal entries that each arrival stands for, where the marking lets them in.
	copies []int64
	// keepsCopies gives each of them an arrival of its own instead, which only a short search can afford.
	keepsCopies bool

	// end is the arrival whose cost is printed, and flooded the one at which the code ran out of time.
	end, flooded int32
	gaveUp       bool
	// trace, if not nil, records the search.
	trace *puzzle.Trace
}

func newSearch(c *code, b *puzzle.Board) *search {
	s := &search{code: c, rules: c.rulesOf(b), end: none, flooded: none}
	s.lanes = grid.NewLanes(s.rules)
	s.width = s.lanes.Len()
	s.marking, s.waiting.kind = cmp.Or(c.marking, ifCheaper), cmp.Or(c.frontier, heap)
	if s.rules.Order() == puzzle.BreadthFirst {
		s.marking, s.waiting.kind = cmp.Or(c.marking, onArrival), cmp.Or(c.frontier, queue)
	}
	if c.ties != byAge {
		s.waiting.tuple = s.tuple
	}
	s.marks = newTable(len(b.Cells) * s.width)
	if s.marking == unlessDearer || s.isSlow() {
		s.exact = newTable(len(b.Cells) * s.width)
	}
	return s
}

// run searches to the end, or gives up at a limit on the arrivals.
func (s *search) run(limit int) {
	var moves []grid.Move
	for _, m := range s.rules.Begin() {
		s.offer(m, none)
	}
	var taken int64
	for s.waiting.len() > 0 {
		i := s.waiting.take(s.arrivals)
		walker := s.walkerOf(i)
		if !s.goesOn(i, walker) {
			s.noteTake(puzzle.Skip, i)
			continue
		}
		if s.mergesCopies() {
			taken += s.copies[i]
		}
		if taken > tooManyCopies {
			s.flooded = i
			return
		}
		act := puzzle.Take
		if s.endsWith(walker, s.arrivals[i].from == none) {
			act = puzzle.Arrive
		}
		s.noteTake(act, i)
		if act == puzzle.Arrive && s.finish(i) {
			return
		}
		if len(s.arrivals) > limit || s.trace != nil && s.trace.Cut {
			s.gaveUp = true
			return
		}
		if s.sharesKeys {
			s.keys |= walker.Held & allKeys
			walker.Held |= s.keys
		}
		moves = s.movesFrom(walker, s.arrivals[i].cost, moves[:0])
		if s.reversesMoves || s.recurses() {
			slices.Reverse(moves) // as recursion does, it follows the first move first
		}
		for _, m := range moves {
			s.offer(m, i)
		}
	}
}

// recurses reports whether the code's stack stands for recursion.
func (c *code) recurses() bool { return c.frontier == stack && c.marking == onLeaving }

// movesFrom lists the moves as the code sees them, in its order.
func (s *search) movesFrom(from grid.Walker, spent int64, moves []grid.Move) []grid.Move {
	moves = s.rules.Next(from, spent, moves)
	for i := range moves {
		if s.amend != nil && moves[i].Refused == puzzle.Allowed {
			s.amend(s.rules, from, spent, &moves[i])
		}
	}
	s.sort(from, moves)
	return moves
}

// offer puts a move on the frontier, if the rules and the table let it.
func (s *search) offer(m grid.Move, from int32) {
	if m.Refused != puzzle.Allowed {
		return
	}
	a, i := arrival{cost: m.Cost, place: s.placeOf(m.To), from: from}, int32(len(s.arrivals))
	if from != none {
		a.cost += s.arrivals[from].cost
		if s.leftOver != nil && s.leftOver[s.stateAt(a.place)] {
			s.noteOffer(puzzle.Drop, a, none)
			return
		}
	}
	entry := a.place
	if s.forget != nil {
		entry = s.entryOf(m.To)
	}
	holder := s.marks.at(entry)
	if !s.admits(a, holder) || s.mergesCopies() && s.merge(a) {
		s.noteOffer(puzzle.Drop, a, holder)
		return
	}
	s.noteOffer(puzzle.Keep, a, none)
	switch s.marking {
	case onArrival, ifCheaper:
		s.marks.set(entry, i)
	case unlessDearer:
		s.marks.set(entry, i)
		s.exact.set(a.place, i)
	}
	s.arrivals = append(s.arrivals, a)
	s.waiting.put(i, s.arrivals)
}

// admits reports whether the table lets an arrival by, given the one that holds its entry.
func (s *search) admits(a arrival, holder int32) bool {
	if holder == none {
		return true
	}
	switch s.marking {
	case ifCheaper:
		return a.cost < s.arrivals[holder].cost
	case unlessDearer:
		// The real code also repeats an arrival that it has had, to no effect but on its time.
		twin := s.exact.at(a.place)
		return a.cost <= s.arrivals[holder].cost && (twin == none || a.cost < s.arrivals[twin].cost)
	}
	return s.marking == never
}

// goesOn reports whether an arrival that is taken off the frontier is followed.
func (s *search) goesOn(i int32, w grid.Walker) bool {
	if s.marking == onArrival {
		return true
	}
	entry := s.entryOf(w)
	holder := s.marks.at(entry)
	switch s.marking {
	case onLeaving:
		if holder == none {
			s.marks.set(entry, i)
		}
		return holder == none
	case tooLate, never:
		s.marks.set(entry, i)
		s.exact.set(s.arrivals[i].place, none)
		return true
	}
	isOutdated := s.arrivals[holder].cost < s.arrivals[i].cost
	return !isOutdated || s.waiting.kind != heap
}

func (s *search) endsWith(w grid.Walker, isStart bool) bool {
	switch {
	case s.skipsStart && isStart:
		return false
	case s.ends != nil:
		return s.ends(s.rules, w)
	}
	return s.rules.Ends(w)
}

// finish notes an arrival at the goal, and reports whether the search stops there.
func (s *search) finish(i int32) bool {
	if s.end == none || s.arrivals[i].cost < s.arrivals[s.end].cost {
		s.end = i
	}
	return s.stopsAtGoal()
}

func (s *search) stopsAtGoal() bool {
	return s.waiting.kind == heap || !s.comparesCosts() && !s.exhaustive
}

func (s *search) comparesCosts() bool {
	return s.marking == ifCheaper || s.marking == unlessDearer || s.marking == never
}

// least is the cost that the search found, or -1.
func (s *search) least() int64 {
	if s.end == none {
		return -1
	}
	return s.arrivals[s.end].cost
}

// route leads to the arrival that is printed.
func (s *search) route() (cells []puzzle.Cell) {
	for i := s.end; i != none; i = s.arrivals[i].from {
		cells = append(cells, s.stateAt(s.arrivals[i].place).Cell)
	}
	slices.Reverse(cells)
	return cells
}

func (s *search) placeOf(w grid.Walker) int32 {
	return int32(s.rules.Board.Index(w.Cell)*s.width + s.lanes.Of(w))
}

// entryOf is the place of a walker in the code's own table.
func (s *search) entryOf(w grid.Walker) int32 {
	if s.forget != nil {
		return s.placeOf(s.forget(w))
	}
	return s.placeOf(w)
}

func (s *search) stateAt(place int32) puzzle.State {
	return puzzle.State{Cell: puzzle.CellAt(s.rules.Board, int(place)/s.width), Lane: int(place) % s.width}
}

func (s *search) walkerOf(i int32) grid.Walker { return s.lanes.Walker(s.stateAt(s.arrivals[i].place)) }
