package solver

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// MaxText is the most bytes that Read takes.
const MaxText = 64 << 20

// Reading is what a text holds, taken as boards of one puzzle.
type Reading struct {
	Puzzle  *Puzzle
	Boards  []*Board
	Title   string
	Summary Text
	Skipped []Text
}

// Read reads the judges' exact formats and the board file.
func Read(text string, p *Puzzle) ([]Reading, error) {
	if boardfile.Is(text) {
		f, err := boardfile.Read(text, Lookup)
		if err != nil {
			return nil, err
		}
		return []Reading{{Puzzle: f.Boards[0].Puzzle, Boards: f.Boards, Title: f.Title}}, nil
	}
	for _, q := range puzzles {
		if p == nil || p == q {
			if boards := readExact(text, q); boards != nil {
				return []Reading{{Puzzle: q, Boards: boards}}, nil
			}
		}
	}
	return nil, &Error{Line: 1, Cause: puzzle.T("no board was found", "보드를 찾지 못했습니다")}
}

func readExact(text string, p *Puzzle) (boards []*Board) {
	var n []int
	for _, f := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \r\n\t[],", r) }) {
		v, err := strconv.Atoi(f)
		if err != nil || v < 0 {
			return nil
		}
		n = append(n, v)
	}
	in := puzzle.LogicOf(p).Input
	if rows := strings.Count(text, "[") - 1; in.Head == 0 {
		if rows < 1 {
			return nil
		}
		in, n = puzzle.SizedGrid, append([]int{rows, len(n) / rows}, n...)
	}
	if p.MaxCases > 1 && len(n) > 0 {
		n = n[1:]
	}
	for len(n) > 0 {
		if len(n) < in.Head {
			return nil
		}
		s := in.Shape(n)
		b, err := NewBoard(p, s.Rows, s.Cols)
		if err != nil || len(n) < in.Head+s.Lines*s.Width || in.Open != nil && in.Open(b, n) != nil {
			return nil
		}
		n = n[in.Head:]
		for i := range s.Lines {
			if in.Line == nil {
				for c := range s.Width {
					b.Cells[i*s.Width+c] = uint16(n[c])
				}
			} else if in.Line(b, n) != nil {
				return nil
			}
			n = n[s.Width:]
		}
		if b.Check() != nil {
			return nil
		}
		boards = append(boards, b)
	}
	return boards
}

// ReadCells reads a bare rectangle of cells.
func ReadCells(text string, p *Puzzle) (rows, cols int, cells []uint16, err error) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		rows++
		for f := range strings.FieldsSeq(line) {
			v, err := strconv.Atoi(f)
			if err != nil || v < 0 || v > p.MaxCell {
				return 0, 0, nil, &Error{Line: rows, Cause: puzzle.T("%q is not a cell", "칸의 값이 아닙니다: %q").With(f)}
			}
			cells = append(cells, uint16(v))
		}
	}
	return rows, len(cells) / max(rows, 1), cells, nil
}
