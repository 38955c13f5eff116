package race

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var examples = []puzzle.Example{
	example(t("Sample 2", "예제 2"),
		".......#", "........", ".....#..", "....#...", "...#...#", "..#...#.", ".#...#..", "#......."),
	example(t("Sample 1", "예제 1"), "...", "...", "..."),
	example(t("Sample 3", "예제 3"), "..#.", "....", ".#.#", "#..."),
	example(t("Sample 4", "예제 4"), "......", ".####.", "..#...", "#..#.#", ".#...#", "......"),
	example(t("A costlier arrival wins", "비싸게 들어와야 이기는 칸"), ".....", ".###.", "..#..", "#...#", ".##.."),
	example(t("A tie that matters", "버리면 안 되는 동점"), "..#", "...", ".#."),
	example(t("The best route goes left", "왼쪽으로 가야 하는 길"),
		".########", ".....####", "####.####", ".....####", ".#.######", ".#...####", ".###.####", ".....####", "####....."),
}

func example(name puzzle.Text, rows ...string) puzzle.Example {
	return puzzle.Example{Name: name, Board: func() *puzzle.Board { return drawn(rows...) }}
}

// drawn builds a board from rows of '.' for open cells and '#' for walls.
func drawn(rows ...string) *puzzle.Board {
	b := puzzle.NewBoard(Puzzle, len(rows), len(rows[0]))
	for r, row := range rows {
		for c := range row {
			if row[c] == '#' {
				b.Cells[r*b.Cols+c] = 1
			}
		}
	}
	return b
}
