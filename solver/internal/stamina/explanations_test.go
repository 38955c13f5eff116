package stamina_test

import (
	"errors"
	"slices"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

var expect = puzzletest.Expecting

func verify(e puzzletest.Explanation) error { return errors.Join(verifyRoute(e), verifyNote(e)) }

func swapped(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Col, Col: c.Row} }

func height(b *solver.Board, c solver.Cell) int {
	if b.Contains(c) {
		return b.At(c)
	}
	return 0
}

// oldHeight is what a table that is never cleared holds for a cell.
func oldHeight(e puzzletest.Explanation, c solver.Cell) (h int) {
	for _, b := range append(slices.Clip(e.Earlier), e.Board) {
		if height(b, c) != 0 {
			h = height(b, c)
		}
	}
	return h
}

// beliefs are the rules and the board as some code has them.
type beliefs struct {
	start, goal solver.Cell
	height      func(solver.Cell) int
	// move returns the stamina after a move, and whether the move is allowed.
	move func(left, rise int) (int, bool)
}

// beliefsOf lists the ways to have a mistake, from its description in the manual.
func beliefsOf(e puzzletest.Explanation) []beliefs {
	b := e.Board
	right := beliefs{b.Start, b.Goal, func(c solver.Cell) int { return height(b, c) },
		func(left, rise int) (int, bool) { return left - 1, left >= 1 && left >= rise }}
	one, two, both := right, right, right
	switch e.Mistake {
	case "late-check":
		one.move = func(left, rise int) (int, bool) { return left - 1, left >= 1 && left > rise }
		return []beliefs{one}
	case "climb-cost":
		one.move = func(left, rise int) (int, bool) { return left - max(1, rise), left >= max(1, rise) }
		two.move = func(left, rise int) (int, bool) { return left - 1 - max(0, rise), left > max(0, rise) }
	case "zero-move":
		one.move = func(left, rise int) (int, bool) { return left - 1, left >= rise }
	case "kept-state":
		one.height = func(c solver.Cell) int { return oldHeight(e, c) }
	case "swapped-axes":
		one.start, one.goal = swapped(b.Start), swapped(b.Goal)
		two.height = func(c solver.Cell) int { return height(b, swapped(c)) }
		both = one
		both.height = two.height
		return []beliefs{one, two, both}
	}
	return []beliefs{one, two}
}

// walk returns the stamina left after a route, if the code could take it.
func (code beliefs) walk(b *solver.Board, route []solver.Cell) (left int, ok bool) {
	if !b.Contains(code.start) {
		route = append([]solver.Cell{code.start}, route...)
	}
	left, ok = b.Params[0], len(route) > 0 && route[0] == code.start
	for i := 1; ok && i < len(route); i++ {
		left, ok = code.move(left, code.height(route[i])-code.height(route[i-1]))
		ok = ok && adjacent(route[i-1], route[i])
	}
	return left, ok
}

func verifyRoute(e puzzletest.Explanation) error {
	succeeds := e.Output == output(true)
	if !succeeds && e.Route == nil {
		return expect(e.Mistake == "swapped-axes" || e.Mistake == "title-spacing", "it has no route to show")
	}
	for _, code := range beliefsOf(e) {
		end := code.start
		if len(e.Route) > 0 {
			end = e.Route[len(e.Route)-1]
		}
		if _, ok := code.walk(e.Board, e.Route); ok && (!succeeds || end == code.goal) {
			return nil
		}
	}
	return errors.New("no such code takes this route")
}

func verifyNote(e puzzletest.Explanation) error {
	b, at, best := e.Board, *e.Astray, e.Right.Route
	moves := slices.Index(best, at)
	var first, second int
	switch {
	case e.Says("one space too many"):
		return expect(!e.Right.Found && len(e.Output) == len(e.Right.Answer)+1, "only a space is wrong")
	case e.Says("this cell, row %d and column %d", &first, &second):
		matters := at == b.Start || at == b.Goal || b.At(at) != 0
		return expect(at == solver.Cell{Row: first - 1, Col: second - 1} && first != second && matters, "the cell moves")
	case e.Says("steps here with no stamina left"):
		return expect(slices.Index(e.Route, at) == b.Params[0]+1, "it has no stamina for this step")
	case e.Says("height 0, but it still holds %d", &first):
		return expect(b.At(at) == 0 && first > 0 && first == oldHeight(e, at), "the height is left over")
	case moves < 0:
		return errors.New("the cell is not on the best route")
	case e.Says("Given this board twice"):
		return expect(len(e.Earlier) == 1 && e.Earlier[0].Equal(b), "the board is given twice")
	case e.Says("An earlier case has left this cell marked"):
		return expect(slices.ContainsFunc(e.Earlier, func(old *solver.Board) bool { return reaches(old, at) }), "an earlier case got here")
	case e.Says("refuses this climb of %d, though %d stamina", &first, &second):
		numbers := first == b.At(at)-b.At(best[moves-1]) && second == b.Params[0]-(moves-1)
		return expect(numbers && first > 0 && first == second, "it refuses a climb that is just possible")
	case e.Route[len(e.Route)-1] != at:
		return errors.New("the route does not lead to the cell")
	case e.Says("gets here with %d stamina, where %d is possible", &first, &second):
		leaves := slices.ContainsFunc(beliefsOf(e), func(code beliefs) bool {
			left, ok := code.walk(b, e.Route)
			return ok && left == first
		})
		return expect(leaves && first < second && second == b.Params[0]-moves, "its route leaves so much")
	case e.Says("reaches the goal with 0 left"):
		return expect(at == b.Goal && len(e.Route)-1 == b.Params[0], "it arrives with 0")
	}
	return errors.New("the note is unknown")
}

func reaches(b *solver.Board, c solver.Cell) bool {
	b = b.Clone()
	b.Goal = c
	s, err := solver.Solve(b)
	return err == nil && s.Found
}
