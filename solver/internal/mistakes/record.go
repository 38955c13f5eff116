package mistakes

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Record runs the code, and the same code mended, and keeps all that they do.
func (c *code) Record(b *puzzle.Board, earlier []*puzzle.Board) (wrong, right *puzzle.Trace) {
	if c.marking == never {
		return puzzle.RecordRecursion(b, grid.Of(b.Puzzle).Output)
	}
	wrong, right = c.record(b, earlier, c.forget), c.mended().record(b, nil, c.forget)
	shareLanes(wrong, right)
	if fault, isListed := faultOf(c.id); isListed {
		fault.Apply(wrong, right)
	}
	return wrong, right
}

// shareLanes names the states of both searches alike. Where one may break a wall or jump and the
// other may not, only the first has a count in its lanes' names.
func shareLanes(wrong, right *puzzle.Trace) {
	narrow, wide := wrong, right
	if narrow.Lanes.Len() > wide.Lanes.Len() {
		narrow, wide = wide, narrow
	}
	from, _ := narrow.Lanes.(*grid.Lanes)
	to, _ := wide.Lanes.(*grid.Lanes)
	// The last lane has every count at its most.
	few, many := from.Walker(puzzle.State{Lane: from.Len() - 1}), to.Walker(puzzle.State{Lane: to.Len() - 1})
	if few.Breaks == many.Breaks && few.Jumps == many.Jumps {
		return
	}
	for i := range narrow.Events {
		state := &narrow.Events[i].State
		state.Lane = to.Of(from.Walker(*state))
	}
	narrow.Lanes = to
}

// mended has the code's style and its order of moves, and its kind of search too unless that is the mistake.
func (c *code) mended() *code {
	right := &code{style: c.style, cheapestMoveFirst: c.cheapestMoveFirst, reversesMoves: c.recurses()}
	right.facesFirst = false
	if c.forget != nil {
		right.frontier, right.marking = c.frontier, c.marking
	}
	return right
}

// record spells out in its listing the parts of a state that the mistake forgets.
func (c *code) record(b *puzzle.Board, earlier []*puzzle.Board, forgets func(grid.Walker) grid.Walker) *puzzle.Trace {
	held := c.read(b)
	crashes := held == nil
	if crashes {
		held = b
	}
	s := newSearch(c, held)
	trace := puzzle.NewTrace(s.listing(forgets), s.waiting.kind.traced(), s.lanes)
	trace.Endless, trace.Cut = c.isSlow(), c.keepsMarks && !puzzle.Traceable(earlier...)
	if crashes || trace.Cut {
		return trace.Finish("")
	}
	if c.keepsMarks {
		s.leftOver = c.marksAfter(earlier, mostArrivals)
	}
	s.trace, s.keepsCopies = trace, true
	s.run(mostArrivals)
	trace.EndWith(s.end)
	if held.Cols != b.Cols && len(held.Cells) == len(b.Cells) { // it has cut the cells into other rows
		for i := range trace.Events {
			cell := &trace.Events[i].State.Cell
			*cell = puzzle.CellAt(b, held.Index(*cell))
		}
	}
	return trace.Finish(c.output(b, s.least()).Output)
}

func (f frontier) traced() puzzle.Frontier {
	return [...]puzzle.Frontier{queue: puzzle.Queue, heap: puzzle.Heap, stack: puzzle.Stack}[f]
}

// noteOffer records an arrival, with the one that holds its entry of the table.
func (s *search) noteOffer(act puzzle.Act, a arrival, holder int32) {
	if s.trace == nil {
		return
	}
	rival := int64(puzzle.NoEvent)
	if holder != none && s.comparesCosts() {
		rival = s.arrivals[holder].cost
	}
	s.trace.Offer(act, s.stateAt(a.place), a.cost, a.from, rival)
}

func (s *search) noteTake(act puzzle.Act, i int32) {
	if s.trace != nil {
		s.trace.Take(act, i)
	}
}
