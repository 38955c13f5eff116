package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// misread returns the board as the code holds it. Its markers may be off it.
func (v variant) misread(b *puzzle.Board, earlier []*puzzle.Board) *puzzle.Board {
	if v.fault == keepsHeights {
		return withOldHeights(b, earlier)
	}
	if !v.fault.swapsAxes() {
		return b
	}
	held := b.Clone()
	if v.fault != swapsHeights {
		held.Start, held.Goal = swap(b.Start), swap(b.Goal)
	}
	if v.fault != swapsMarkers {
		puzzle.Fill(held, func(row, col int) int { return heightOr0(b, puzzle.Cell{Row: col, Col: row}) })
	}
	return held
}

// withOldHeights gives each cell that b does not list the height that was last listed for it.
func withOldHeights(b *puzzle.Board, earlier []*puzzle.Board) *puzzle.Board {
	return puzzle.Fill(b.Clone(), func(row, col int) int {
		c := puzzle.Cell{Row: row, Col: col}
		height := b.At(c)
		for i := len(earlier) - 1; i >= 0 && height == 0; i-- {
			height = heightOr0(earlier[i], c)
		}
		return height
	})
}

func swap(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Col, Col: c.Row} }

func heightOr0(b *puzzle.Board, c puzzle.Cell) int {
	if !b.Contains(c) {
		return 0
	}
	return b.At(c)
}

// overruns reports whether swapping the axes puts the start or a height off the board.
func overruns(b *puzzle.Board) bool {
	for i, height := range b.Cells {
		if height != 0 && !b.Contains(swap(puzzle.CellAt(b, i))) {
			return true
		}
	}
	return !b.Contains(swap(b.Start))
}

// firstMarks returns the visited table that the code starts a board with.
func (v variant) firstMarks(b *puzzle.Board, earlier []*puzzle.Board) []int32 {
	if v.fault != keepsVisited {
		return make([]int32, len(b.Cells))
	}
	rows, cols := b.Rows, b.Cols
	for _, e := range earlier {
		rows, cols = max(rows, e.Rows), max(cols, e.Cols)
	}
	kept := keptTable{visited: make([]bool, rows*cols), cols: cols}
	for _, e := range earlier {
		kept.add(e, v.search(e, kept.marksFor(e), nil).marks)
	}
	return kept.marksFor(b)
}

// keptTable is one visited table that serves every case of an input.
type keptTable struct {
	visited []bool
	cols    int
}

func (k keptTable) at(c puzzle.Cell) *bool { return &k.visited[c.Row*k.cols+c.Col] }

func (k keptTable) add(b *puzzle.Board, marks []int32) {
	for i, mark := range marks {
		*k.at(puzzle.CellAt(b, i)) = mark != unmarked
	}
}

func (k keptTable) marksFor(b *puzzle.Board) []int32 {
	marks := make([]int32, len(b.Cells))
	for i := range marks {
		if *k.at(puzzle.CellAt(b, i)) {
			marks[i] = leftOver
		}
	}
	return marks
}
