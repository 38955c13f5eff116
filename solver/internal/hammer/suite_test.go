package hammer_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/hammer"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func wallsOn(b *solver.Board, route []solver.Cell) (walls int) {
	for _, c := range route {
		walls += b.At(c)
	}
	return walls
}

func verify(e puzzletest.Explanation) error {
	breaksWall := e.Board.At(*e.Astray) == 1 && slices.Contains(e.Right.Route, *e.Astray)
	ownRoute := wallsOn(e.Board, e.Route) == 0 && strconv.Itoa(len(e.Route)-1) == e.Output
	return puzzletest.Expecting(breaksWall && ownRoute, "it goes round a wall that the best route breaks")
}

func TestSuite(t *testing.T) {
	puzzletest.Run(t, hammer.Puzzle, puzzletest.Model{
		Goal:   func(b *solver.Board, c solver.Cell) bool { return c == b.Goal },
		Lane:   wallsOn,
		Verify: verify,
		Price: func(b *solver.Board, route []solver.Cell) (moves int64, allowed bool) {
			for i, to := range route[1:] {
				if down, right := to.Row-route[i].Row, to.Col-route[i].Col; down*down+right*right != 1 {
					return 0, false
				}
			}
			return int64(len(route) - 1), route[0] == b.Start && wallsOn(b, route) <= b.Params[0]
		},
	})
}
