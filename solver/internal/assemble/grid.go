package assemble

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// width counts a row's cells, which in a packed grid are its digits.
func (pl *Plan) width(row scan.Row, packed bool) int {
	if packed {
		return max(len(pl.doc.Digits(row)), row.Width)
	}
	return row.Width
}

func (pl *Plan) digitsFit(digits string) bool {
	return !strings.ContainsFunc(digits, func(r rune) bool { return int(r-'0') > pl.Puzzle.MaxCell })
}

// packedAt reports whether row i is walls with nothing between them, as in 0010.
func (l *lines) packedAt(i int) bool {
	if !l.walls() || i >= l.To {
		return false
	}
	digits := l.doc.Digits(l.doc.Row(i))
	if digits == "" || digits[0] == '0' {
		return digits != ""
	}
	// 1100 may be an answer, so it takes another row of its length to tell.
	return l.digitsFit(digits) && i+1 < l.To && len(l.doc.Digits(l.doc.Row(i+1))) == len(digits) && l.doc.Row(i+1).Gap == scan.Adjacent
}

// resembles reports whether a suspect row may be a damaged part of the grid
// that its neighbour belongs to.
func (pl *Plan) resembles(suspect, neighbour int) bool {
	row, other := pl.doc.Row(suspect), pl.doc.Row(neighbour)
	numbers := pl.doc.Numbers(row)
	packed := other.Separator == scan.Drawn || pl.walls() && pl.doc.Digits(other) != "" && pl.digitsFit(pl.doc.Digits(other))
	token := pl.doc.Token(row.First)
	switch {
	case other.Suspect:
		return row.Width == other.Width && 2*numbers > row.Width && 2*pl.doc.Numbers(other) > row.Width
	case row.Width == 1 && (token == "…" || token == "⋮"):
		return true
	case pl.doc.Row(max(suspect, neighbour)).Gap != scan.Adjacent:
		return row.Width == other.Width && row.Width > 1 && numbers >= row.Width-1 && (numbers > 1 || token == "")
	case row.Garbled:
		return true
	case packed:
		return row.Width == 1 || row.Width == other.Width || token == "" || strings.ContainsAny(token, ".#")
	}
	return row.Width == other.Width || numbers >= 2 && 2*numbers >= other.Width || numbers > 0 && row.Width == other.Width+1 ||
		numbers > 0 && token == "" && suspect > neighbour
}

// damage words the fault of a row that is not all whole numbers.
func (pl *Plan) damage(row scan.Row) error {
	if damage := pl.doc.FirstDamage(row); damage != nil {
		return damage
	}
	return fault(row.Line, t("“%s” is not a row of numbers", "숫자로 된 행이 아닙니다: “%s”").With(pl.doc.Quote(row)))
}

func partlyCommented(row scan.Row) error {
	return fault(row.Line, t("some rows are commented out and some are not", "주석 처리된 행과 그렇지 않은 행이 섞여 있습니다"))
}

// unsized reads the grid that begins on row i with no size line.
func (l *lines) unsized(i int) (next int, err error) {
	packed := l.packedAt(i)
	first := l.doc.Row(i)
	width := l.width(first, packed)
	for next = i + 1; next < l.To && !l.endsGrid(i, next, width, packed); {
		next++
	}
	l.form |= unsized
	if packed {
		l.claim(ownForm)
	} else {
		l.claimGrid(i, next, false)
	}
	if next < l.To && l.doc.Row(next).Suspect && l.resembles(next, next-1) {
		return 0, l.damage(l.doc.Row(next))
	}
	if err := l.checkThin(i, next, width); err != nil {
		return 0, err
	}
	if first.Trailing && l.doc.Row(next-1).Trailing {
		if i == l.From && l.Columns > width+int(first.Lead) {
			return 0, scan.EmptyCell(first.Line)
		}
		l.notes.add(first.Line, l.doc.Row(next-1).Line, t("empty cells after the last column", "마지막 열 뒤의 빈 칸"), nil, first)
	}
	if l.Indexed && i == l.From && l.countsDown(i, next) && width > 1 {
		l.notes.add(first.Line, l.doc.Row(next-1).Line, t("the column of row numbers", "행 번호가 적힌 열"), nil, first)
		return next, l.indentedGrid(i, next)
	}
	if l.hasRulers(i, next) {
		l.notes.add(first.Line, l.doc.Row(next-1).Line, t("the row and column numbers", "행 번호와 열 번호"), nil, first)
		return next, l.indentedGrid(i+1, next)
	}
	if next > i+1 && l.doc.Row(i+1).Ruled && l.countsAcross(first) && width > 1 {
		if last, _ := l.doc.Number(first.End() - 1); last <= l.Puzzle.MaxCell {
			return 0, fault(first.Line, t("the table's header may be column numbers or its first row; remove the header or the rule below it",
				"표의 머리글이 열 번호인지 첫 행인지 알 수 없습니다. 머리글이나 그 아래 구분선을 지워 주세요"))
		}
		l.skipRow(i)
		i++
		l.claimGrid(i, next, false)
	}
	return next, l.pieces(i, next, packed)
}

// endsGrid reports whether row k is past the grid that begins on row i. A row
// that is merely wrong is not: the grid is refused for it.
func (l *lines) endsGrid(i, k, width int, packed bool) bool {
	row, first := l.doc.Row(k), l.doc.Row(i)
	adjacent := row.Gap == scan.Adjacent
	if row.Suspect {
		return true
	}
	if !row.Lone() || width == 1 {
		return !adjacent && (row.Width != width || width == 2 && l.startsSized(k))
	}
	digits := l.doc.Digits(row)
	if packed && digits != "" && (digits[0] == '0' || l.digitsFit(digits) && (adjacent || len(digits) == width)) {
		return !adjacent && len(digits) != width
	}
	n, ok := l.doc.Number(row.First)
	couldBeCell := first.Separator != scan.Drawn && (ok && n <= l.Puzzle.MaxCell || !ok && l.doc.Token(row.First) != puzzle.NoRoute)
	if !adjacent {
		doubleSpaced := k > i+1 && l.doc.Row(k-1).Gap != scan.Adjacent && l.doc.Row(i+1).Gap != scan.Adjacent
		return !doubleSpaced || !couldBeCell
	}
	more := k+1 < l.To && l.doc.Row(k+1).Gap == scan.Adjacent && l.width(l.doc.Row(k+1), packed) == width
	return !couldBeCell && (k-i == width || !more && (!packed || len(digits) != width))
}

// checkThin refuses a single row or column, which is as likely the remains of
// something else, unless its form and its being alone leave no doubt.
func (l *lines) checkThin(from, to, width int) error {
	first := l.doc.Row(from)
	if to-from > 1 && width > 1 {
		return nil
	}
	alone := len(l.doc.Blocks) == 1 && from == l.From && to == l.To
	if alone && (l.input.Head == 0 || width > 1 && first.Separator != scan.Spaces) {
		return nil
	}
	if damage := l.doc.FirstDamage(first); damage != nil {
		return damage
	}
	if count := l.doc.Row(to-1).End() - first.First; count > 2 && l.input.Head == 2 {
		rows, _ := l.doc.Number(first.First)
		cols, _ := l.doc.Number(first.First + 1)
		return fault(first.Line, t("if %d %d is the size, %d numbers should follow, but %d do; a single row or column needs a size line",
			"크기가 %d×%d이면 숫자 %d개가 이어져야 하는데 %d개입니다. 한 행이나 한 열뿐인 보드에는 크기 줄이 필요합니다",
		).With(rows, cols, int64(rows)*int64(cols), count-2))
	}
	return fault(first.Line, t("“%s” is not a whole board; a single row or column needs a size line",
		"“%s” 부분은 온전한 보드가 아닙니다. 한 행이나 한 열뿐인 보드에는 크기 줄이 필요합니다").With(l.doc.Quote(first)))
}

// counts reports whether n values go 0, 1, 2… or 1, 2, 3….
func (pl *Plan) counts(n int, index func(int) int) bool {
	start, _ := pl.doc.Number(index(0))
	for k := range n {
		if v, ok := pl.doc.Number(index(k)); !ok || v != start+k {
			return false
		}
	}
	return start <= 1
}

func (pl *Plan) countsAcross(row scan.Row) bool {
	return pl.counts(row.Width, func(k int) int { return row.First + k })
}

func (pl *Plan) countsDown(from, to int) bool {
	return to-from > 1 && pl.counts(to-from, func(k int) int { return pl.doc.Row(from + k).First })
}

// hasRulers recognises a table with numbered rows and columns and an empty corner.
func (pl *Plan) hasRulers(from, to int) bool {
	top := pl.doc.Row(from)
	return to-from > 2 && top.Width > 1 && pl.doc.Row(from+1).Width == top.Width+1 && pl.countsAcross(top) && pl.countsDown(from+1, to)
}

func (pl *Plan) indentedGrid(from, to int) error {
	if err := pl.grid(from, to, false); err != nil {
		return err
	}
	pl.claim(fits)
	board := &pl.boards[len(pl.boards)-1]
	board.cols, board.indent = board.cols-1, 1
	return nil
}

// pieces plans rows that blank lines may part: into one board or several
// where their shapes say which, and otherwise not at all.
func (pl *Plan) pieces(from, to int, packed bool) error {
	width := pl.width(pl.doc.Row(from), packed)
	starts := []int{from}
	for i := from + 1; i < to && len(starts) <= puzzle.MaxBoards; i++ {
		if pl.doc.Row(i).Gap != scan.Adjacent {
			starts = append(starts, i)
		}
	}
	if len(starts) == 1 {
		return pl.grid(from, to, packed)
	}
	starts = append(starts, to)
	squares, single, sameWidth, emptyCells := true, false, true, false
	for k, start := range starts[:len(starts)-1] {
		row, height := pl.doc.Row(start), starts[k+1]-start
		squares = squares && height == pl.width(row, packed) && height > 1
		single = single || height == 1
		sameWidth = sameWidth && pl.width(row, packed) == width
		emptyCells = emptyCells || k > 0 && row.Gap == scan.EmptyCells && row.Separator != scan.Spaces
	}
	second := pl.doc.Row(starts[1])
	// A packed row after a whole square may as well be its answer.
	maybeAnswer := packed && starts[1]-from == width
	switch {
	case squares, !sameWidth && !single:
		for k, start := range starts[:len(starts)-1] {
			if err := pl.grid(start, starts[k+1], packed); err != nil {
				return err
			}
		}
		return nil
	case emptyCells:
		return fault(second.Line-1, t("a row of empty cells lies between the rows", "행 사이에 빈 칸뿐인 행이 있습니다"))
	case !maybeAnswer && (single || to-from == width || second.Separator == scan.Commas && pl.form&listed == 0):
		return pl.grid(from, to, packed)
	}
	return fault(second.Line, t("it is unclear whether the blank line above parts two boards; remove it, or give each board a size line",
		"위의 빈 줄이 두 보드를 나누는 것인지 알 수 없습니다. 빈 줄을 지우거나 보드마다 크기 줄을 넣어 주세요"))
}

// grid plans one board of rows that must all be alike.
func (pl *Plan) grid(from, to int, packed bool) error {
	first := pl.doc.Row(from)
	width := pl.usualWidth(from, to, packed)
	if err := puzzle.CheckSize(to-from, width); err != nil && width > 0 {
		return puzzle.OnLine(first.Line, err)
	}
	lead := pl.sharedLead(from, to)
	for i := from; i < to; i++ {
		row := pl.doc.Row(i)
		switch {
		case row.Suspect:
			return pl.damage(row)
		case row.Commented != first.Commented:
			return partlyCommented(row)
		case row.Holed, row.Lead > lead:
			return scan.EmptyCell(row.Line)
		case (row.Separator == scan.Drawn) != (first.Separator == scan.Drawn):
			return fault(row.Line, t("rows of numbers and rows of dots are mixed; a row may have been left out",
				"숫자로 된 행과 점으로 된 행이 섞여 있습니다. 생략된 행이 있는지 확인해 주세요"))
		case pl.width(row, packed) == width:
		case pl.doc.FirstDamage(row) != nil:
			return pl.damage(row)
		default:
			return fault(row.Line, t("row %d has %s where the others have %d",
				"%d번째 행의 칸이 %s개인데 다른 행은 %d개입니다").With(i-from+1, several(pl.width(row, packed), "cell"), width))
		}
	}
	return pl.add(planned{rows: to - from, cols: width, line: first.Line, body: from, packed: packed})
}

// sharedLead counts the empty columns that all rows begin with: a table's
// margin rather than missing cells.
func (pl *Plan) sharedLead(from, to int) uint8 {
	lead := pl.doc.Row(from).Lead
	for i := from + 1; i < to; i++ {
		lead = min(lead, pl.doc.Row(i).Lead)
	}
	if to-from == 1 {
		return 0
	}
	return lead
}

// usualWidth is the width that most of the first three rows have.
func (pl *Plan) usualWidth(from, to int, packed bool) int {
	if to-from > 2 {
		if second := pl.width(pl.doc.Row(from+1), packed); second == pl.width(pl.doc.Row(from+2), packed) {
			return second
		}
	}
	return pl.width(pl.doc.Row(from), packed)
}

// Cells reads a document from scan.Cells as one rectangle of a puzzle's cells.
func Cells(doc *scan.Doc, p *puzzle.Puzzle) (rows, cols int, cells []uint16, err error) {
	pl := &Plan{Puzzle: p, doc: doc}
	if len(doc.Blocks) == 0 {
		return 0, 0, nil, pl.noBoard()
	}
	l := lines{Plan: pl, Block: doc.Blocks[0]}
	if err := pl.grid(0, l.To, l.packedAt(0)); err != nil {
		return 0, 0, nil, err
	}
	board := pl.boards[0]
	cells = make([]uint16, board.rows*board.cols)
	if err := pl.fillRows(cells, board); err != nil {
		return 0, 0, nil, err
	}
	return board.rows, board.cols, cells, nil
}
