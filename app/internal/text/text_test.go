package text

import (
	"errors"
	"fmt"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestWording(t *testing.T) {
	maze, _ := solver.NewBoard(solver.Lookup("stamina"), 2, 2)
	wrapped := fmt.Errorf("reading: %w", &solver.Error{Line: 3, Cause: T("no", "아니요")})
	for _, c := range [][2]any{
		{Sentence(T("it broke", "멈췄습니다")), T("It broke.", "멈췄습니다.")},
		{Sentence(T("why?", "")), T("Why?", "")},
		{Of(wrapped), T("line 3: no", "3번째 줄: 아니요")},
		{Of(errors.New("plain")), Same("plain")},
		{Place(maze, solver.Cell{Col: 1}), T("row 1, column 2", "1행 2열")},
		{Pair(maze, solver.Cell{Col: 1}), "(1, 2)"},
		{Measured(maze, 3), int64(17)},
		{Sign(solver.Lookup("race").Lanes[3]) + Sign(maze.Puzzle.Lanes[0]) + Sign(solver.Lane{Tag: "ab"}), "←ab"},
		{Grouped(0) + " " + Grouped(999) + " " + Grouped(1234567), "0 999 1,234,567"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}
