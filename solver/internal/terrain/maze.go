// Package terrain makes the random shapes that puzzles build their boards from.
package terrain

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Maze returns which cells are open, row after row. All open cells are joined,
// the four corners among them, and a few loops leave a choice of routes.
func Maze(rows, cols int, r *rand.Rand) []bool {
	rowOf, colOf := stretch(rows, r), stretch(cols, r)
	height, width := rowOf[rows-1]+1, colOf[cols-1]+1
	odd := carve(height, width, r)
	open := make([]bool, 0, rows*cols)
	for _, row := range rowOf {
		for _, col := range colOf {
			open = append(open, odd[row*width+col])
		}
	}
	return open
}

// WallMaze builds a Maze's walls on a blank board whose cells are walls.
func WallMaze(b *puzzle.Board, r *rand.Rand) {
	for i, open := range Maze(b.Rows, b.Cols, r) {
		if !open {
			b.Cells[i] = 1
		}
	}
}

// stretch maps n lines onto an odd number of them, which a maze needs, by
// making one line of walls twice as thick.
func stretch(n int, r *rand.Rand) []int {
	doubled := n
	switch {
	case n == 2:
		doubled = 0
	case n%2 == 0:
		doubled = 1 + 2*r.IntN(n/2-1)
	}
	lines := make([]int, n)
	for i := range lines {
		lines[i] = i
		if i > doubled {
			lines[i]--
		}
	}
	return lines
}

// carve digs depth first between the rooms, which have an even row and column.
func carve(rows, cols int, r *rand.Rand) []bool {
	// One finished room in this many opens a door, which may be open already.
	const loopOdds = 4
	open := make([]bool, rows*cols)
	open[0] = true
	bounds := puzzle.Board{Rows: rows, Cols: cols}
	for trail := []int32{0}; len(trail) > 0; {
		at := int(trail[len(trail)-1])
		room := puzzle.Cell{Row: at / cols, Col: at % cols}
		var doors, fresh [4]int
		nDoors, nFresh := 0, 0
		for _, step := range puzzle.Neighbours {
			if !bounds.Contains(puzzle.Add(room, step)) {
				continue
			}
			offset := step.Row*cols + step.Col
			doors[nDoors], nDoors = offset, nDoors+1
			if !open[at+2*offset] {
				fresh[nFresh], nFresh = offset, nFresh+1
			}
		}
		if nFresh > 0 {
			offset := fresh[r.IntN(nFresh)]
			open[at+offset], open[at+2*offset] = true, true
			trail = append(trail, int32(at+2*offset))
			continue
		}
		if nDoors > 0 && r.IntN(loopOdds) == 0 {
			open[at+doors[r.IntN(nDoors)]] = true
		}
		trail = trail[:len(trail)-1]
	}
	return open
}
