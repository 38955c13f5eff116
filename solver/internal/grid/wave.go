package grid

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// wave is the search for the plainest boards: open cells and walls, moves that all
// cost the same, and at most one thing to count. It goes breadth first, so a route
// that comes to a cell later matters only if it has more breaks or jumps to spare.
// That takes one comparison and no branch, a tenth of what A* pays for a move.
type wave struct {
	rules *Rules
	frame
	// bars holds for each cell the strength that a route must pass to enter it, and
	// the cell's kind in the bits below that.
	bars []uint8
	// steps and jumps are the moves, as offsets in the frame.
	steps, jumps []int
	// ripples holds a level of arrivals for each count of moves, and levels where each
	// begins. Unless a route is wanted, only the last level is kept.
	ripples []ripple
	levels  []int32
}

const (
	goalKind = 1 << iota
	wallKind
	// use is the strength that a break or a jump takes. A route's strength is one use
	// more than it has left.
	use

	kinds = goalKind | wallKind
	shut  = math.MaxUint8
)

// ripple is an arrival: a cell, above the strength of the route.
type ripple uint32

func rippleOf(cell int, strength uint8) ripple { return ripple(cell)<<8 | ripple(strength) }

func (r ripple) cell() int { return int(r >> 8) }

func (r ripple) strength() uint8 { return uint8(r) }

// suitsWave reports whether a wave can search under some rules.
func suitsWave(r *Rules) bool {
	evenMoves := r.Order() == puzzle.BreadthFirst && !r.KeepsHeading() && r.Gait != Sliding
	oneSmallCount := min(r.Breaks, r.Jumps) == 0 && max(r.Breaks, r.Jumps)+1 < shut/use
	if !evenMoves || !oneSmallCount || r.Cells != puzzle.Walls {
		return false
	}
	return r.To != "exits" && puzzle.FirstOutside(r.Board.Cells, puzzle.Open, puzzle.Wall) < 0
}

func (w *wave) reset(r *Rules) {
	b := r.Board
	w.rules, w.frame = r, frameOf(b)
	w.bars = filled(w.bars, w.size, shut)
	wallBar := w.wallBar()
	for row := range b.Rows {
		bars := w.row(row)
		for col, tile := range b.Cells[row*b.Cols:][:len(bars)] {
			bars[col] = uint8(tile) * wallBar
		}
	}
	for c := range goalBox(r).cells {
		w.bars[w.index(c)] |= goalKind
	}
	w.steps, w.jumps = w.steps[:0], w.jumps[:0]
	for _, step := range r.Steps() {
		if r.Jumps > 0 && slices.Contains(KnightSteps[:], step) {
			w.jumps = append(w.jumps, w.offset(step))
		} else {
			w.steps = append(w.steps, w.offset(step))
		}
	}
}

// row returns the bars of a row of the board.
func (w *wave) row(row int) []uint8 {
	return w.bars[w.index(puzzle.Cell{Row: row}):][:w.rules.Board.Cols]
}

// wallBar is the bar of a wall that no route has entered.
func (w *wave) wallBar() uint8 {
	if w.rules.Breaks > 0 {
		return use | wallKind
	}
	return shut
}

// begin makes the first level, and returns what it costs.
func (w *wave) begin() (cost int64) {
	strength := uint8(1+w.rules.Breaks+w.rules.Jumps) * use
	w.ripples, w.levels = w.ripples[:0], w.levels[:0]
	for _, m := range w.rules.Begin() {
		if m.Refused == puzzle.Allowed {
			cell := w.index(m.To.Cell)
			w.bars[cell] |= strength
			w.ripples, cost = append(w.ripples, rippleOf(cell, strength)), m.Cost
		}
	}
	return cost
}

// run returns the least cost, or -1. The last ripple is then the goal's.
func (w *wave) run(keepsLevels bool) int64 {
	cost := w.begin()
	for begin := 0; begin < len(w.ripples); {
		if keepsLevels {
			w.levels = append(w.levels, int32(begin))
		}
		if w.settle(begin) {
			return cost
		}
		cost += int64(w.rules.Step)
		if w.rules.exceedsBudget(cost) {
			break
		}
		end := len(w.ripples)
		for _, offset := range w.steps {
			w.spread(begin, end, ripple(offset<<8))
		}
		for _, offset := range w.jumps {
			w.spread(begin, end, ripple(offset<<8-use))
		}
		if keepsLevels {
			begin = end
		} else {
			w.ripples = w.ripples[:copy(w.ripples, w.ripples[end:])]
		}
	}
	return -1
}

// settle keeps the strongest ripple of each cell in the last level, and has it pay
// for any wall there. It stops at a goal.
func (w *wave) settle(begin int) (atGoal bool) {
	bars, all, n := w.bars, w.ripples, begin
	for _, at := range all[begin:] {
		bar := bars[at.cell()]
		all[n] = at - ripple(bar&wallKind)*(use/wallKind)
		if bar&goalKind != 0 {
			w.ripples = all[:n+1]
			return true
		}
		n += one(at.strength() == bar&^kinds)
	}
	w.ripples = all[:n]
	return false
}

// spread adds a move to each ripple of a level, and keeps the arrivals that pass their bars.
func (w *wave) spread(begin, end int, move ripple) {
	w.ripples = slices.Grow(w.ripples, end-begin)
	bars, all, n := w.bars, w.ripples[:cap(w.ripples)], len(w.ripples)
	for _, from := range all[begin:end] {
		to := from + move
		strength, bar := uint32(to.strength()), uint32(bars[to.cell()])
		bars[to.cell()], all[n] = uint8(max(strength|bar&kinds, bar)), to
		n += one(strength > bar)
	}
	w.ripples = all[:n]
}

// route follows the levels back from the goal.
func (w *wave) route() []puzzle.Cell {
	at, cells := w.ripples[len(w.ripples)-1], make([]puzzle.Cell, len(w.levels))
	for moves := len(cells) - 1; moves > 0; moves-- {
		cells[moves] = w.cell(at.cell())
		at = w.source(at, w.ripples[w.levels[moves-1]:w.levels[moves]])
	}
	cells[0] = w.cell(at.cell())
	return cells
}

// source finds the ripple of a level that one of the next level came from.
func (w *wave) source(to ripple, level []ripple) ripple {
	if w.bars[to.cell()]&wallKind != 0 {
		to += use
	}
	reach := margin * (w.width + 1)
	for _, from := range level {
		offset := to.cell() - from.cell()
		if uint(offset+reach) > uint(2*reach) {
			continue
		}
		stepped := from.strength() == to.strength() && slices.Contains(w.steps, offset)
		jumped := from.strength() == to.strength()+use && slices.Contains(w.jumps, offset)
		if stepped || jumped {
			return from
		}
	}
	panic("a ripple has no source")
}

func (w *wave) reach() (reached []bool, blocked [][2]puzzle.Cell) {
	b, wallBar := w.rules.Board, w.wallBar()
	reached = make([]bool, len(b.Cells))
	for row := range b.Rows {
		for col, bar := range w.row(row) {
			cell := row*b.Cols + col
			reached[cell] = bar/use > uint8(b.Cells[cell])*wallBar/use
		}
	}
	return reached, nil
}
