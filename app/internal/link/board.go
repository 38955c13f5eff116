package link

import (
	"math"

	"github.com/pathpad/pathpad/solver"
)

// writeBoard spells out even default parameters, so that a change of defaults
// can never turn an old link into another board.
func writeBoard(w *writer, b *solver.Board, cells plan) {
	w.number(b.Rows - 1)
	w.flag(b.Cols != b.Rows)
	if b.Cols != b.Rows {
		w.number(b.Cols - 1)
	}
	for _, param := range b.Params {
		w.number(param)
	}
	if b.Puzzle.Markers {
		moved := b.Start != solver.Cell{} || b.Index(b.Goal) != len(b.Cells)-1
		w.flag(moved)
		if moved {
			w.cell(b, b.Start)
			w.cell(b, b.Goal)
		}
	}
	writeCells(w, b.Cells, cells)
}

func readBoard(r *reader, p *solver.Puzzle) (*solver.Board, error) {
	const most = math.MaxInt32 - 1 // the solver names the real limits
	rows := r.number(most) + 1
	cols := rows
	if r.flag() {
		cols = r.number(most) + 1
	}
	if r.err != nil {
		return nil, r.err
	}
	b, err := solver.NewBoard(p, rows, cols) // checks the size before it allocates
	if err != nil {
		return nil, badBoard(err)
	}
	for i := range b.Params {
		b.Params[i] = r.number(most)
	}
	if p.Markers && r.flag() {
		b.Start, b.Goal = r.cell(b), r.cell(b)
	}
	readCells(r, b.Cells)
	if r.err != nil {
		return nil, r.err
	}
	if err := b.Check(); err != nil {
		return nil, badBoard(err)
	}
	return b, nil
}

func writeCases(w *writer, cases []*solver.Board) {
	w.number(len(cases))
	for _, b := range cases {
		writeBoard(w, b, planCells(b))
	}
}

// maxEarlierCells bounds the memory that a short link can ask for beside its board.
const maxEarlierCells = 1_000_000

// readCases reads the cases before the link's own, as many as one input of the judge holds.
func readCases(r *reader, p *solver.Puzzle) (cases []*solver.Board) {
	cells := 0
	for range r.number(max(p.MaxCases-1, 0)) {
		b, err := readBoard(r, p)
		if err != nil {
			r.fail(err)
			return nil
		}
		cells += len(b.Cells)
		if cells > maxEarlierCells {
			r.fail(errEarlierTooLarge)
			return nil
		}
		cases = append(cases, b)
	}
	return cases
}

func (w *writer) cell(b *solver.Board, c solver.Cell) { w.choice(b.Index(c), len(b.Cells)) }

func (r *reader) cell(b *solver.Board) solver.Cell {
	i := r.choice(len(b.Cells))
	return solver.Cell{Row: i / b.Cols, Col: i % b.Cols}
}
