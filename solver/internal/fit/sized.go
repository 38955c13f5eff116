package fit

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// sizeOn reads a row as "N M", or as "N" for a square.
func (f *fitter) sizeOn(row *scan.Row) (rows, cols int, ok bool) {
	if row.Width() > 2 || row.SurelyPacked() {
		return 0, 0, false
	}
	rows, cols = row.Number(0), row.Number(row.Width()-1)
	countOfCases := row.Lone() && rows == 1 && f.input.Head > 0 && !f.headHasSettings()
	return rows, cols, min(rows, cols) > 0 && !countOfCases
}

// matchSized returns the grid below a size line, or why the rows do not match
// it. It returns neither if the first row cannot be a size.
func (f *fitter) matchSized(rows []*scan.Row) (grid, error) {
	size, below := rows[0], rows[1:]
	height, width, ok := f.sizeOn(size)
	if !ok {
		return grid{}, nil
	}
	err := puzzle.CheckSize(height, width)
	if err != nil {
		return grid{}, puzzle.OnLine(size.Line, err)
	}
	// Numbers are taken for packed digits only below both sides, and three or more wide.
	digitsMatch := len(below) > 0 && len(below[0].Digits()) == width
	packedNumbers := !f.walls() && !size.Lone() && width > 2 && digitsMatch
	packed := packedNumbers || width > 1 && f.beginsPacked(below)
	err = f.matchLines(rows, puzzle.Shape{Lines: height, Width: width}, packed)
	if err != nil {
		return grid{}, err
	}
	// In CSV, a size line is as wide as the rows, or padded to be.
	mayBeRow := size.Separator == scan.Commas && rectangle(rows) > 0
	if mayBeRow && !f.fork(SizeFirst, size.Line) {
		return grid{}, nil
	}
	return grid{below[:height], packed}, nil
}

func (f *fitter) beginsSized(rows []*scan.Row) bool {
	if len(rows) == 0 {
		return false
	}
	g, _ := f.matchSized(rows)
	return g.rows != nil
}

// mayBeginStream reports whether a lone size and its square may be the start
// of the judge's numbers, which are not written that way.
func (l *lines) mayBeginStream(g grid) bool {
	after := l.rows[1+len(g.rows):]
	return l.rows[0].Lone() && !l.walls() && len(after) > 0 && after[0].Gap == scan.Adjacent
}

func (l *lines) addSized(g grid) (used int) {
	size, form := l.rows[0], SizedRows
	if size.Width() == l.input.Head && !g.packed {
		form = Judge
	}
	used = 1 + len(g.rows)
	l.questionSized(l.above, size, g, l.rows[used:])
	l.addGrid(g, form)
	return used
}

// canOnlyBeSize reports whether the next row, which the rows below do not
// match, is neither a grid's first row nor a stray number.
func (l *lines) canOnlyBeSize() bool {
	size, below := l.rows[0], l.rows[1:]
	if !size.Lone() {
		return rectangle(l.rows) == 0
	}
	packedRow := l.beginsPacked(l.rows) && len(size.Digits()) > 2
	if len(below) == 0 || packedRow || l.beginsSized(below) {
		return false
	}
	width := widthOf(below[0], l.beginsPacked(below))
	side := size.Number(0)
	return width > 1 && (below[0].Gap == scan.Adjacent || side == width || side == len(below))
}

var (
	tooFewRows  = t("%d rows are announced and %d follow", "%d행이라고 적혀 있는데 %d행만 있습니다")
	tooManyRows = t("more rows follow than the %d that line %d announces", "%[2]d번째 줄에 적힌 %[1]d행보다 행이 더 많습니다")
)

// matchLines checks that exactly the lines of a shape follow the first row, which is their head.
func (f *fitter) matchLines(rows []*scan.Row, shape puzzle.Shape, packed bool) error {
	head, below := rows[0], rows[1:]
	for n := range shape.Lines {
		if n == len(below) || f.endsLines(below[n], n, shape, packed) {
			return fault(head.Line, tooFewRows.With(shape.Lines, n))
		}
		row := below[n]
		if row.Commented != head.Commented {
			return fault(row.Line, partlyCommented)
		}
		width := widthOf(row, packed)
		if width != shape.Width {
			return damageOr(row, t("this line has %s where %d are expected",
				"이 줄에 숫자가 %s개 있는데 %d개여야 합니다").With(several(width, "number"), shape.Width))
		}
	}
	after := below[shape.Lines:]
	if len(after) > 0 && f.isOneMore(rows[shape.Lines], after, shape, packed) {
		return fault(after[0].Line, tooManyRows.With(shape.Lines, head.Line))
	}
	return nil
}

// endsLines reports whether the n-th line of a case is an answer or the next case instead.
func (f *fitter) endsLines(row *scan.Row, n int, shape puzzle.Shape, packed bool) bool {
	answer := n > 0 && row.Gap != scan.Adjacent && row.Lone()
	nextCase := f.input.Line != nil && row.Width() == f.input.Head
	return widthOf(row, packed) != shape.Width && (answer || nextCase)
}

// isOneMore reports whether the first row after a complete case is another of its lines.
func (f *fitter) isOneMore(last *scan.Row, after []*scan.Row, shape puzzle.Shape, packed bool) bool {
	row := after[0]
	if widthOf(row, packed) != shape.Width || row.Drawn != last.Drawn {
		return false
	}
	adjacent := row.Gap == scan.Adjacent
	if packed && row.Digits() != "" {
		return row.Digits()[0] == '0' || adjacent && f.digitsFit(row.Digits())
	}
	width := row.Width()
	sizeOfWider := width == 2 && len(after) > 1 && after[1].Width() > 2 && row.Number(1) == after[1].Width()
	return !sizeOfWider && (adjacent || width > 2 && width != f.input.Head)
}
