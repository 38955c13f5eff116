package problems

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// example is a named board. Its drawing has a line for each row: packed tiles,
// or numbers with spaces between. S and G are the markers: among tiles on an open
// cell, and among numbers in front of one. Without them they are in the corners.
type example struct {
	name    puzzle.Text
	drawing string
}

// board draws the example, with any parameter at its default.
func (e example) board(p *puzzle.Puzzle) *puzzle.Board {
	var rows [][]string
	for line := range strings.Lines(strings.TrimSpace(e.drawing)) {
		if p.Look == puzzle.Walls {
			rows = append(rows, strings.Split(strings.TrimSpace(line), ""))
		} else {
			rows = append(rows, strings.Fields(line))
		}
	}
	b := puzzle.NewBoard(p, len(rows), len(rows[0]))
	for i := range b.Cells {
		c := puzzle.CellAt(b, i)
		drawn := rows[c.Row][c.Col]
		switch drawn[0] {
		case 'S':
			b.Start, drawn = c, drawn[1:]
		case 'G':
			b.Goal, drawn = c, drawn[1:]
		}
		b.Cells[i] = valueOf(p, drawn)
	}
	return b
}

func valueOf(p *puzzle.Puzzle, drawn string) uint16 {
	for _, tile := range p.Tiles {
		if string(tile.Symbol) == drawn {
			return uint16(tile.Value)
		}
	}
	n, _ := strconv.Atoi(drawn) // what is left of a marker's open cell is 0
	return uint16(n)
}
