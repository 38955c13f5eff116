package stamina

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Record queues the copies one by one, as far as a recording goes.
func (unmarkedClimbs) Record(b *puzzle.Board, _ []*puzzle.Board) (wrong, right *puzzle.Trace) {
	return variant{leavesClimbsUnmarked, [4]int{0, 1, 2, 3}}.Record(b, nil)
}

// Record runs the variant, and the same code mended, and keeps all that they do.
func (v variant) Record(b *puzzle.Board, earlier []*puzzle.Board) (wrong, right *puzzle.Trace) {
	mended := variant{faultless, v.order}
	if v.fault == recurses {
		slices.Reverse(mended.order[:]) // as the variant does, so that both push alike
	}
	wrong, right = v.record(b, earlier), mended.record(b, nil)
	if line := v.fault.line(); line != (puzzle.Fault{}) {
		line.Apply(wrong, right)
	}
	return wrong, right
}

func (v variant) record(b *puzzle.Board, earlier []*puzzle.Board) *puzzle.Trace {
	frontier, keep, skip := puzzle.Queue, puzzle.KeepMark, ""
	if v.fault == recurses || v.fault == usesStack {
		frontier = puzzle.Stack
	}
	if v.fault == recurses {
		keep, skip = puzzle.KeepOnly, puzzle.SkipMarked
	}
	code := puzzle.SearchListing(frontier, "not seen[cell]", keep, true)
	code[puzzle.MovesLine], code[puzzle.SkipLine] = "for cell, rise in moves(at):", skip
	trace := puzzle.NewTrace(code, frontier, puzzle.LanesOf(b))
	trace.Endless = v.fault == leavesClimbsUnmarked
	trace.Cut = v.fault == keepsVisited && !puzzle.Traceable(earlier...)
	if trace.Cut || v.crashes(b) {
		return trace.Finish("")
	}
	r := v.search(v.misread(b, earlier), v.firstMarks(b, earlier), trace)
	trace.EndWith(r.end)
	return trace.Finish(r.output())
}

func (r *run) noteOffer(act puzzle.Act, c puzzle.Cell, left int, previous int32) {
	if r.trace != nil {
		r.trace.Offer(act, puzzle.State{Cell: c}, int64(r.board.Params[startingStamina]-left), previous, puzzle.NoEvent)
	}
}

func (r *run) noteTake(act puzzle.Act, i int32) {
	if r.trace != nil {
		r.trace.Take(act, i)
	}
}

// line is the pseudocode of a fault, unless that lies in the kind of search.
func (f fault) line() puzzle.Fault {
	in := func(line puzzle.Line, wrong, right string) puzzle.Fault {
		return puzzle.Fault{Line: line, Wrong: wrong, Right: right}
	}
	const rightCheck, rightPrice = "if left < max(rise, 1): skip", "left = at.left - 1"
	const rightReading = "row, col = x, y"
	return [...]puzzle.Fault{
		checksLate:           in(puzzle.AllowLine, "if left - 1 < max(rise, 0): skip", rightCheck),
		chargesRise:          in(puzzle.PriceLine, "left = at.left - max(rise, 1)", rightPrice),
		chargesRiseAndStep:   in(puzzle.PriceLine, "left = at.left - 1 - max(rise, 0)", rightPrice),
		refusesEmptyArrival:  in(puzzle.GoalLine, "left > 0 and at == goal", "at == goal"),
		movesWhenEmpty:       in(puzzle.AllowLine, "if left < max(rise, 0): skip", rightCheck),
		checksClimbsOnly:     in(puzzle.AllowLine, "if left < rise: skip", rightCheck),
		swapsAll:             in(puzzle.ReadLine, "row, col = y, x", rightReading),
		swapsHeights:         in(puzzle.ReadLine, "height[y][x] = h", "height[x][y] = h"),
		swapsMarkers:         in(puzzle.ReadLine, "start, goal = (y1, x1), (y2, x2)", "start, goal = (x1, y1), (x2, y2)"),
		swapsAndOverruns:     in(puzzle.ReadLine, "row, col = y, x", rightReading),
		keepsVisited:         in(puzzle.ReadLine, "seen = seen_of_last_case", "seen = new_table()"),
		keepsHeights:         in(puzzle.ReadLine, "height = height_of_last_case", "height = new_table()"),
		printsTitle:          in(puzzle.PrintLine, "print(YES if found else TITLE)", "print(YES if found else NO)"),
		leavesClimbsUnmarked: in(puzzle.KeepLine, "seen[…] = rise <= 0; push(cell)", puzzle.KeepMark),
	}[f]
}
