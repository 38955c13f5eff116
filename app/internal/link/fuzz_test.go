package link

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// FuzzBoardComesBack goes the other way from FuzzDecode: any board and title survive a link, wherever it stands.
func FuzzBoardComesBack(f *testing.F) {
	f.Add(uint8(0), uint8(3), []byte{0, 0, 1, 0, 0, 0, 1, 0, 0}, "")
	f.Add(uint8(1), uint8(2), []byte{255, 1, 1, 1, 1, 1, 7, 200}, "첫 보드")
	f.Add(uint8(2), uint8(1), []byte{0, 0, 0, 0, 0, 50}, "v2.race\n#v1.")
	f.Fuzz(func(t *testing.T, puzzle, width uint8, cells []byte, title string) {
		p := solver.Puzzles()[int(puzzle)%len(solver.Puzzles())]
		cells = append(cells, 0)
		cols := min(int(width)+1, len(cells))
		rows := min(len(cells)/cols, solver.MaxSide)
		b := openMarkers(board(t, p.ID, rows, cols, func(i int) int { return int(cells[i]) * 41 % (p.MaxCell + 1) }))
		fragment := Encode(State{Board: b, Title: title})
		found, _ := Find("see https://example.org/#" + fragment + ".")
		got, err := Decode(found)
		if err != nil || !got.Board.Equal(b) || got.Title != PlainText(title) {
			t.Fatalf("%s comes back as %+v, %v", fragment, got, err)
		}
	})
}
