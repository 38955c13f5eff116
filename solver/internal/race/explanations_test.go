package race_test

import (
	"errors"
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

var expect = puzzletest.Expecting

func verify(e puzzletest.Explanation) error { return errors.Join(verifyRoad(e), verifyNote(e)) }

func turnsAt(road []solver.Cell, i int) bool {
	return i > 0 && i < len(road)-1 && puzzle.Sub(road[i], road[i-1]) != puzzle.Sub(road[i+1], road[i])
}

func goesUpOrLeft(from, to solver.Cell) bool { return to.Row < from.Row || to.Col < from.Col }

// priceTurningBack lets a road turn back, for a corner.
func priceTurningBack(b *solver.Board, road []solver.Cell) (cost int64, allowed bool) {
	for i := 1; i < len(road); i++ {
		if !slices.Contains(puzzle.Neighbours, puzzle.Sub(road[i], road[i-1])) || b.At(road[i]) == 1 {
			return 0, false
		}
		cost += int64(b.Params[0])
		if turnsAt(road, i) {
			cost += int64(b.Params[1])
		}
	}
	return cost, road[0] == b.Start
}

// verifyRoad prices the road as the mistake does.
func verifyRoad(e puzzletest.Explanation) error {
	b, road := e.Board, e.Route
	if road == nil {
		return expect(e.Mistake == "right-down" && e.Prints(puzzle.NoRoute), "it finds no road")
	}
	cost, allowed := price(b, road)
	if e.Mistake == "heading-marks" {
		cost, allowed = priceTurningBack(b, road)
	}
	if !allowed || road[len(road)-1] != b.Goal {
		return errors.New("the route is no road from the start to the goal")
	}
	step, corner := int64(b.Params[0]), int64(b.Params[1])
	costs := []int64{cost}
	switch e.Mistake {
	case "turn-500":
		for i := range road {
			if turnsAt(road, i) {
				costs[0] -= step
			}
		}
	case "first-turn":
		// It may find a road that begins the way it faces, which the best one does not.
		costs = []int64{cost + corner}
		if road[1] != e.Right.Route[1] && !goesUpOrLeft(road[0], road[1]) {
			costs = append(costs, cost)
		}
	case "two-runs":
		// The two runs face right and down, so any other first step is a turn for both.
		if goesUpOrLeft(road[0], road[1]) {
			costs = []int64{cost + corner}
		}
	case "right-down":
		for i := 1; i < len(road); i++ {
			if goesUpOrLeft(road[i-1], road[i]) {
				return errors.New("the road goes up or left")
			}
		}
	}
	printed, _ := strconv.ParseInt(e.Output, 10, 64)
	return expect(slices.Contains(costs, printed), "the road, which costs it %v, is what it prints", costs)
}

func verifyNote(e puzzletest.Explanation) error {
	b, best := e.Board, e.Right.Route
	i := slices.Index(best, *e.Astray)
	var first, second int64
	switch {
	case e.Says("Turning here, it charges %d, not %d", &first, &second):
		prices := first == int64(b.Params[1]) && second == int64(b.Params[0]+b.Params[1])
		return expect(prices && turnsAt(e.Route, slices.Index(e.Route, *e.Astray)), "it turns here at these prices")
	case i < 0:
		return errors.New("the cell is not on the best route")
	case e.Says("goes up or left from here"):
		return expect(e.Mistake == "right-down" && goesUpOrLeft(best[i], best[i+1]), "the best route goes up or left")
	case e.Says("a corner for the best route's first step"):
		bothRunsTurn := e.Mistake == "two-runs" && goesUpOrLeft(best[0], best[1])
		return expect(i == 0 && (e.Mistake == "first-turn" || bothRunsTurn), "the first step is charged")
	case e.Says("Another route got here first"):
		return expect(e.Mistake == "fewest-steps" && arrivesAsSoonOtherwise(b, best[:i+1]), "another road comes first")
	case e.Says("gets here for %d and is dropped, as another gets here for %d", &first, &second):
		part := slices.Clone(best[:i+1])
		if e.Says("Counted from the goal") {
			part = slices.Clone(best[i:])
			slices.Reverse(part)
		}
		return verifyDropped(b, part, first, second)
	}
	return errors.New("the note is unknown")
}

// tableFrom searches a board rightly from another start.
func tableFrom(b *solver.Board, start solver.Cell) *solver.Table {
	b = b.Clone()
	b.Start = start
	table, _ := solver.Explain(b, nil)
	table.Advance(0)
	return table
}

// arrivesAsSoonOtherwise reports whether another road to the end of this one has no more steps.
func arrivesAsSoonOtherwise(b *solver.Board, road []solver.Cell) bool {
	b = b.Clone()
	b.Goal, b.Params = road[len(road)-1], []int{1, 0}
	shortest := tableFrom(b, b.Start)
	return shortest.Ties() > 1 || !slices.Equal(shortest.Tie(0), road)
}

// verifyDropped checks that a road costs so much, and that one with another last
// heading can cost as little as its rival is said to, which is no more.
func verifyDropped(b *solver.Board, road []solver.Cell, cost, rival int64) error {
	from := *b
	from.Start = road[0]
	if own, _ := price(&from, road); own != cost || rival > cost {
		return errors.New("the best route does not cost that, or its rival costs more")
	}
	table, end := tableFrom(b, road[0]), road[len(road)-1]
	for lane, step := range b.Puzzle.Steps {
		spent, status := table.Value(solver.State{Cell: end, Lane: lane}, solver.Finished)
		otherHeading := step != puzzle.Sub(end, road[len(road)-2])
		if otherHeading && status == solver.Settled && spent <= rival {
			return nil
		}
	}
	return errors.New("no road with another heading is that cheap")
}
