package moon_test

import (
	"errors"
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

var expect = puzzletest.Expecting

func verify(e puzzletest.Explanation) error { return errors.Join(verifyRoute(e), verifyNote(e)) }

func fuelOf(b *solver.Board, route []solver.Cell) (fuel int64) {
	for _, c := range route {
		fuel += int64(b.At(c))
	}
	return fuel
}

// wayInto is how far sideways a route moves to enter a row.
func wayInto(route []solver.Cell, row int) int { return route[row].Col - route[row-1].Col }

// verifyRoute holds the route to the rules that the mistake does keep.
func verifyRoute(e puzzletest.Explanation) error {
	b, route := e.Board, e.Route
	if route == nil {
		printed, _ := strconv.Atoi(e.Output)
		return expect(e.Mistake == "small-infinity" && printed >= 999, "its answer is built on infinity")
	}
	if len(route) != b.Rows || strconv.FormatInt(fuelOf(b, route), 10) != e.Output {
		return errors.New("the route does not cross the board for the fuel printed")
	}
	if _, allowed := price(b, route); allowed {
		return expect(e.Mistake == "one-direction" || e.Mistake == "wrap", "it is wrong by an allowed route")
	}
	for row := 1; row < b.Rows; row++ {
		distance := max(wayInto(route, row), -wayInto(route, row))
		wraps := e.Mistake == "wrap" && distance == b.Cols-1
		if route[row].Row != row || distance > 1 && !wraps {
			return errors.New("the route is not connected")
		}
	}
	return expect(e.Mistake == "repeats" || e.Mistake == "wrap", "it may break a rule")
}

func verifyNote(e puzzletest.Explanation) error {
	b, at, best := e.Board, *e.Astray, e.Right.Route
	var used, other int64
	switch {
	case e.Says("leaving one side of the board"):
		sides := []int{e.Route[at.Row-1].Col, at.Col}
		crosses := slices.Min(sides) == 0 && slices.Max(sides) == b.Cols-1
		return expect(e.Mistake == "wrap" && e.Route[at.Row] == at && crosses, "it comes from the other side")
	case e.Says("the same way twice in a row"):
		repeats := wayInto(e.Route, at.Row) == wayInto(e.Route, at.Row-1)
		return expect(e.Mistake == "repeats" && e.Route[at.Row] == at && repeats, "it repeats a move")
	case e.Says("No route gets here"):
		return expect(!e.Right.Found && at.Row == b.Rows-1, "there is no route")
	case !slices.Contains(best, at):
		return errors.New("the cell is not on the best route")
	case e.Says("has used %d, which is more than the code's infinity of %d", &used, &other):
		return expect(used == fuelOf(b, best[:at.Row+1]) && other == 999 && used > other, "the best route passes infinity")
	case e.Says("gets here for %d and is dropped for another (%d)", &used, &other):
		// The other route came by the move that the best one makes next.
		table, _ := solver.Explain(b, nil)
		table.Advance(0)
		least, status := table.Value(solver.State{Cell: at, Lane: wayInto(best, at.Row+1) + 1}, solver.Finished)
		exists := status == solver.Settled && least <= other
		return expect(used == fuelOf(b, best[:at.Row+1]) && other <= used && exists, "such another route exists")
	}
	return errors.New("the note is unknown")
}
