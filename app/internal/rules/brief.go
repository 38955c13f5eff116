package rules

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// tileRules says what each tile does that has no word of its own, by the symbols that it may have.
var tileRules = [...]struct {
	symbols string
	says    solver.Text
}{
	{"ABCDEF", t("A door opens only once you have picked up the key with its letter.", "문은 같은 글자의 열쇠를 주운 뒤에만 지날 수 있습니다.")},
	{"!", t("Visit the lever before you finish.", "도착하기 전에 레버에 들러야 합니다.")},
	{"+", t("Once you have the sword, you can walk through walls.", "검을 주운 뒤에는 벽을 지나갈 수 있습니다.")},
}

// Brief is all that a player must know of a board: its rules, and what its tiles do.
func Brief(b *solver.Board) solver.Text {
	list, present := Of(b), symbolsOn(b)
	for _, tile := range tileRules {
		if slices.ContainsFunc([]byte(tile.symbols), func(symbol byte) bool { return present[symbol] }) {
			list = append(list, Rule{Sentence: tile.says})
		}
	}
	return Paragraph(list)
}

// symbolsOn finds the tiles of a board, other than open cells and walls.
func symbolsOn(b *solver.Board) map[byte]bool {
	const wall = 1
	present := map[byte]bool{}
	if b.Puzzle.Look != solver.Walls || b.Puzzle.MaxCell == wall {
		return present
	}
	for _, value := range b.Cells {
		if value > wall {
			tile, _ := b.Puzzle.Tile(int(value))
			present[tile.Symbol] = true
		}
	}
	return present
}
