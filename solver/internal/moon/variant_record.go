package moon

import (
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Record makes the calls one by one, as far as a recording goes.
func (recursion) Record(b *puzzle.Board, _ []*puzzle.Board) (wrong, right *puzzle.Trace) {
	return puzzle.RecordRecursion(b, func(least int64) string { return strconv.FormatInt(least, 10) })
}

// Record fills the variant's table and the right one, and keeps each entry in its turn.
func (v variant) Record(b *puzzle.Board, _ []*puzzle.Board) (wrong, right *puzzle.Trace) {
	return v.record(b), variant{}.record(b)
}

func (v variant) record(b *puzzle.Board) *puzzle.Trace {
	trace := puzzle.NewTrace(v.listing(), puzzle.Sweep, puzzle.LanesOf(b))
	// These have the trace's place for each entry of two rows.
	placesAbove, places := make([][3]int32, b.Cols), make([][3]int32, b.Cols)
	var above []entry
	note := func(at puzzle.Cell, lane int, e *entry) int32 {
		// The entry has lost the fuel of a lane that is not kept.
		fuel, last := v.enter(above, at.Col, lane, int32(b.At(at)), v.repeats || at.Row == 1)
		act, from := puzzle.Keep, int32(puzzle.NoEvent)
		if last != noLane {
			source, _ := v.source(at.Col, lane, b.Cols)
			from = placesAbove[source][last]
		}
		switch {
		case fuel >= unreached:
			act, fuel = puzzle.Void, 0
		case e.fuel[lane] >= unreached:
			act = puzzle.Drop
		}
		return trace.Offer(act, puzzle.State{Cell: at, Lane: lane}, int64(fuel), from, int64(e.least()))
	}
	bottom := v.fill(b, func(row int, entries []entry) {
		placesAbove, places = places, placesAbove
		for col := range entries {
			at := puzzle.Cell{Row: row, Col: col}
			if row == 0 {
				start := trace.Offer(puzzle.Keep, puzzle.State{Cell: at, Lane: puzzle.Fresh}, int64(b.At(at)), puzzle.NoEvent, puzzle.NoEvent)
				places[col] = [3]int32{start, start, start}
				continue
			}
			for lane := range steps {
				places[col][lane] = note(at, lane, &entries[col])
			}
		}
		above = slices.Clone(entries)
	})
	col, lane := landing(bottom)
	fuel := bottom[col].fuel[lane]
	if fuel < unreached {
		trace.EndWith(places[col][lane])
	}
	return trace.Finish(output(fuel))
}

func (v variant) listing() puzzle.Listing {
	l := puzzle.Listing{
		puzzle.ReadLine:  "INF = 10**9",
		puzzle.StartLine: "dp[0] = fuel[0]",
		puzzle.TakeLine:  "for row, col, move in table:",
		puzzle.MovesLine: "src = col - move",
		puzzle.PriceLine: "ways = dp[row-1][src] or INF",
		puzzle.AllowLine: "ways = ways.without(move)",
		puzzle.TableLine: "cost = min(ways) + fuel[row][col]",
		puzzle.KeepLine:  "dp[row][col][move] = cost",
		puzzle.PrintLine: "print(min(dp[-1]))",
	}
	switch {
	case v.repeats:
		l[puzzle.AllowLine] = ""
	case v.oneLane != nil:
		l[puzzle.KeepLine] = "dp[row][col] = cheapest(cost, move)"
	case v.infinity != 0:
		l[puzzle.ReadLine] = "INF = " + strconv.Itoa(int(v.infinity))
	case v.wrapsLeft || v.wrapsRight:
		l[puzzle.MovesLine] = "src = wrap(col - move)"
	}
	return l
}
