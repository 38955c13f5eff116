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
	// level holds the arrivals after some count of moves, and next those after one more.
	level, next []ripple
	// levels holds them all if a route is wanted. They lie in blocks, of which this
	// is the last, since copying one long list as it grows would double the memory.
	levels [][]ripple
	block  []ripple

	// estimate serves dash.
	estimate estimate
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

// suitsWave reports whether a wave can search a board of open cells and walls.
func (w Words) suitsWave() bool {
	evenMoves := w.Order() == puzzle.BreadthFirst && !w.KeepsHeading() && w.Gait != Sliding
	oneSmallCount := min(w.Breaks, w.Jumps) == 0 && max(w.Breaks, w.Jumps)+1 < shut/use
	return evenMoves && oneSmallCount && w.Cells == puzzle.Walls && w.To != "exits"
}

// reset prepares a search in which every cell is shut, until it is admitted.
func (w *wave) reset(r *Rules) {
	w.rules, w.frame = r, frameOf(r.Board)
	w.bars = filled(w.bars, w.size, shut)
	w.steps, w.jumps = w.steps[:0], w.jumps[:0]
	for _, step := range r.Steps() {
		if r.Jumps > 0 && slices.Contains(KnightSteps[:], step) {
			w.jumps = append(w.jumps, w.offset(step))
		} else {
			w.steps = append(w.steps, w.offset(step))
		}
	}
}

// admit gives some cells the bars of what they hold.
func (w *wave) admit(part box) {
	b, wallBar := w.rules.Board, w.wallBar()
	for row := part.first.Row; row <= part.last.Row; row++ {
		bars := w.row(row)[part.first.Col : part.last.Col+1]
		for col, tile := range b.Cells[row*b.Cols+part.first.Col:][:len(bars)] {
			bars[col] = uint8(tile) * wallBar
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

// begin marks the goals, makes the first level, and returns what it costs.
func (w *wave) begin() (cost int64) {
	for c := range goalBox(w.rules).cells {
		w.bars[w.index(c)] |= goalKind
	}
	clear(w.levels)
	w.level, w.levels, w.block = w.level[:0], w.levels[:0], w.block[:0]
	strength := uint8(1+w.rules.Breaks+w.rules.Jumps) * use
	for _, m := range w.rules.Begin() {
		if m.Refused == puzzle.Allowed {
			cell := w.index(m.To.Cell)
			w.bars[cell] |= strength
			w.level, cost = append(w.level, rippleOf(cell, strength)), m.Cost
		}
	}
	return cost
}

// run returns the least cost within some moves, or -1. The level then ends with the
// goal's ripple.
func (w *wave) run(mostMoves int, keepsLevels bool) int64 {
	cost := w.begin()
	for moves := 0; moves <= mostMoves && len(w.level) > 0; moves++ {
		if w.settle() {
			return cost
		}
		cost += int64(w.rules.Step)
		if w.rules.exceedsBudget(cost) {
			break
		}
		if keepsLevels {
			w.keepLevel()
		}
		w.next = slices.Grow(w.next[:0], len(w.level)*(len(w.steps)+len(w.jumps)))
		for _, offset := range w.steps {
			w.spread(ripple(offset << 8))
		}
		for _, offset := range w.jumps {
			w.spread(ripple(offset<<8 - use))
		}
		w.level, w.next = w.next, w.level
	}
	return -1
}

// settle keeps the strongest ripple of each cell in the level, and has it pay for
// any wall there. It stops at a goal.
func (w *wave) settle() (atGoal bool) {
	bars, level, n := w.bars, w.level, 0
	for _, at := range level {
		bar := bars[at.cell()]
		level[n] = at - ripple(bar&wallKind)*(use/wallKind)
		if bar&goalKind != 0 {
			w.level = level[:n+1]
			return true
		}
		n += one(at.strength() == bar&^kinds)
	}
	w.level = level[:n]
	return false
}

// spread adds a move to each ripple of the level, and keeps the arrivals that pass their bars.
func (w *wave) spread(move ripple) {
	bars, next, n := w.bars, w.next[:cap(w.next)], len(w.next)
	for _, from := range w.level {
		to := from + move
		strength, bar := uint32(to.strength()), uint32(bars[to.cell()])
		bars[to.cell()], next[n] = uint8(max(strength|bar&kinds, bar)), to
		n += one(strength > bar)
	}
	w.next = w.next[:n]
}

func (w *wave) keepLevel() {
	const largeBlock = 1 << 18
	if len(w.block)+len(w.level) > cap(w.block) {
		w.block = make([]ripple, 0, len(w.level)+min(2*cap(w.block), largeBlock))
	}
	first := len(w.block)
	w.block = append(w.block, w.level...)
	w.levels = append(w.levels, w.block[first:])
}

// route follows the levels back from the goal.
func (w *wave) route() []puzzle.Cell {
	at, cells := w.level[len(w.level)-1], make([]puzzle.Cell, len(w.levels)+1)
	for moves, level := range slices.Backward(w.levels) {
		cells[moves+1] = w.cell(at.cell())
		at = w.source(at, level)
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
