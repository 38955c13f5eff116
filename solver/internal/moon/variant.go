package moon

import (
	"math"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// variant is the usual row-by-row table with something wrong in it. Its zero
// value is the right table.
type variant struct {
	// repeats allows the same move twice running.
	repeats bool
	// oneLane lists the lanes in the order in which they win a tie for a
	// cell's only entry; nil keeps them all.
	oneLane []int
	// infinity, if set, is what a move from beyond the side has cost so far;
	// with capped, no entry can exceed it either.
	infinity int32
	capped   bool
	// wrapsLeft lets a route leave by the left side, and wrapsRight by the right.
	wrapsLeft, wrapsRight bool
}

const (
	// unreached is above any fuel, and leaves room to add to it.
	unreached = math.MaxInt32 / 2
	// noLane stands for the lane before an entry that no route led to.
	noLane = 3
)

// entry is a cell of the table: for each last move, the least fuel and the move
// before that one.
type entry struct {
	fuel     [3]int32
	previous [3]uint8
}

func (e *entry) least() int32 { return min(e.fuel[0], e.fuel[1], e.fuel[2]) }

func (v variant) Run(b *puzzle.Board, _ []*puzzle.Board) puzzle.Wrong {
	bottom := v.fill(b, func(int, []entry) {})
	col, lane := landing(bottom)
	return puzzle.Wrong{Output: output(bottom[col].fuel[lane])}
}

func output(fuel int32) string {
	if fuel >= unreached {
		return puzzle.NoRoute
	}
	return strconv.Itoa(int(fuel))
}

// fill works the table out and returns its bottom row. It keeps only two rows,
// and shows each to visit as it is done.
func (v *variant) fill(b *puzzle.Board, visit func(row int, entries []entry)) []entry {
	above, here := make([]entry, b.Cols), make([]entry, b.Cols)
	for col := range here {
		fuel := int32(b.Cells[col])
		here[col].fuel = [3]int32{fuel, fuel, fuel}
	}
	visit(0, here)
	for row := 1; row < b.Rows; row++ {
		above, here = here, above
		mayRepeat := v.repeats || row == 1 // no move comes before the first
		for col := range here {
			e, fuel := &here[col], int32(b.Cells[row*b.Cols+col])
			for lane := range steps {
				e.fuel[lane], e.previous[lane] = v.enter(above, col, lane, fuel, mayRepeat)
			}
			if v.oneLane != nil {
				v.keepOneLane(e)
			}
		}
		visit(row, here)
	}
	return here
}

// enter returns the least fuel with which a move enters a cell that costs fuel,
// and the move before it.
func (v *variant) enter(above []entry, col, lane int, fuel int32, mayRepeat bool) (least int32, previous uint8) {
	least, previous = unreached, noLane
	if source, ok := v.source(col, lane, len(above)); ok {
		for last, sum := range &above[source].fuel {
			if (last != lane || mayRepeat) && sum+fuel < least {
				least, previous = sum+fuel, uint8(last)
			}
		}
	} else if v.infinity != 0 {
		least = v.infinity + fuel
	}
	if v.capped && least > v.infinity {
		return v.infinity, noLane
	}
	return least, previous
}

// source returns the column from which a move enters col, if there is one.
func (v *variant) source(col, lane, cols int) (source int, ok bool) {
	source = col - steps[lane].Col
	switch source {
	case -1:
		return cols - 1, v.wrapsRight
	case cols:
		return 0, v.wrapsLeft
	}
	return source, true
}

func (v *variant) keepOneLane(e *entry) {
	least := e.least()
	for _, lane := range v.oneLane {
		if e.fuel[lane] == least {
			e.fuel = [3]int32{unreached, unreached, unreached}
			e.fuel[lane] = least
			return
		}
	}
}

// landing returns the place of the least fuel in the bottom row.
func landing(bottom []entry) (col, lane int) {
	for c := range bottom {
		for l, fuel := range bottom[c].fuel {
			if fuel < bottom[col].fuel[lane] {
				col, lane = c, l
			}
		}
	}
	return col, lane
}
