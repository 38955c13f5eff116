package fit

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// maxStreams is how often one block is tried as a stream. Each try may run to
// the block's end, so the limit keeps the reading linear.
const maxStreams = 4

// lines reads a block of lines, which may hold several boards and their answers.
type lines struct {
	*fitter
	above, rows  []*scan.Row // what has been read, and what is left
	afterBoard   bool
	streamsTried int
}

func (f *fitter) readLines(rows []*scan.Row) {
	l := lines{fitter: f, rows: rows}
	for len(l.rows) > 0 && f.err == nil {
		boards := len(f.Boards)
		used := l.readNext()
		l.afterBoard = len(f.Boards) > boards
		l.above, l.rows = rows[:len(l.above)+used], l.rows[used:]
	}
}

// readNext reads or passes over what comes next, and counts the rows that it used.
// It tries the judge's cases, a size and its rows, a stream, and then bare rows.
func (l *lines) readNext() (used int) {
	first := l.rows[0]
	cases, casesErr := l.matchCases(l.rows)
	if cases.rows > 0 {
		l.addCases(cases, Judge)
		return cases.rows
	}
	sized, sizeErr := l.matchSized(l.rows)
	if sized.rows != nil && !l.mayBeginStream(sized) {
		return l.addSized(sized)
	}
	if l.streamsTried < maxStreams {
		l.streamsTried++
		stream, ok := l.matchStream(l.rows)
		if ok && (rectangle(l.rows) == 0 || l.fork(SizeFirst, first.Line)) {
			l.addCases(stream, Stream)
			return len(l.rows)
		}
	}
	switch {
	case sized.rows != nil:
		return l.addSized(sized)
	case casesErr != nil:
		l.fail(casesErr)
	case sizeErr != nil && l.canOnlyBeSize():
		l.fail(sizeErr)
	case l.isStray():
		l.skip(l.rows[:1], loneNumber)
	case l.afterBoard && first.Gap == scan.Adjacent:
		l.fail(leftOver(first))
	default:
		return l.addBare()
	}
	return 1
}

var loneNumber = t("a number on its own", "따로 적힌 숫자")

func leftOver(row *scan.Row) error {
	return damageOr(row, t("numbers are left over after the board: “%s”", "보드 뒤에 숫자가 남습니다: “%s”").With(row.Quote()))
}

// isStray reports whether the next row is a lone number, such as an answer, or
// an ornament between boards.
func (l *lines) isStray() bool {
	rows, atTop := l.rows, len(l.above) == 0
	if rows[0].Drawn {
		atBottom := len(rows) == 1
		aboveBoard := (atTop || l.afterBoard) && l.beginsSized(rows[1:])
		return aboveBoard || l.afterBoard && atBottom
	}
	// More than two lone numbers are a column, or the judge's numbers.
	run := 1
	for run < min(3, len(rows)) && l.isLoneNumber(rows[run:]) && !l.beginsSized(rows[run:]) {
		run++
	}
	wholeBlock := atTop && run == len(rows)
	return l.isLoneNumber(rows) && run < 3 && !wholeBlock
}

func (l *lines) isLoneNumber(rows []*scan.Row) bool {
	return rows[0].Lone() && scan.IsNumber(rows[0].Cell(0)) && !l.beginsPacked(rows)
}

// beginsPacked reports whether the first row is walls with nothing between them, as in 0010.
func (f *fitter) beginsPacked(rows []*scan.Row) bool {
	if !f.walls() || len(rows) == 0 {
		return false
	}
	digits := rows[0].Digits()
	if digits == "" || digits[0] == '0' {
		return digits != ""
	}
	// 1100 may be an answer, so it takes another row of its length to tell.
	twinBelow := len(rows) > 1 && rows[1].Gap == scan.Adjacent && len(rows[1].Digits()) == len(digits)
	return twinBelow && f.digitsFit(digits)
}

func (f *fitter) digitsFit(digits string) bool {
	return !strings.ContainsFunc(digits, func(digit rune) bool { return int(digit-'0') > f.puzzle.MaxCell })
}

// addBare reads a grid that has no size line.
func (l *lines) addBare() (used int) {
	g := grid{rows: l.rows[:1], packed: l.beginsPacked(l.rows)}
	for len(g.rows) < len(l.rows) && !l.endsBefore(g, l.rows[len(g.rows):]) {
		g.rows = l.rows[:len(g.rows)+1]
	}
	if len(g.rows) == 1 || g.width() == 1 {
		l.fail(l.checkThin(g))
	}
	l.questionFirstRow(g.rows)
	l.addPieces(g, BareRows)
	return len(g.rows)
}

// endsBefore reports whether the next of some rows is past a grid. A row that
// is merely wrong is not: the grid is refused for it.
func (l *lines) endsBefore(g grid, rows []*scan.Row) bool {
	next, width := rows[0], widthOf(g.rows[0], g.packed)
	adjacent := next.Gap == scan.Adjacent
	nextWidth := widthOf(next, g.packed)
	digits := next.Digits()
	digitsBelong := digits != "" && l.digitsFit(digits) && (adjacent || nextWidth == width)
	packedRow := g.packed && (next.SurelyPacked() || digitsBelong)
	isNumber := next.Lone() && scan.IsNumber(next.Cell(0))
	if packedRow || width == 1 || !isNumber {
		mayBeSize := width == 2 && next.Separator != scan.Commas
		return !adjacent && (nextWidth != width || mayBeSize && l.beginsSized(rows))
	}
	// A lone number is an answer, unless it could be what is left of a row.
	couldBeCell := !g.rows[0].Drawn && next.Cell(0) != puzzle.NoRoute && next.Number(0) <= l.puzzle.MaxCell
	if !adjacent {
		doubleSpaced := len(g.rows) > 1 && g.rows[1].Gap != scan.Adjacent && g.rows[len(g.rows)-1].Gap != scan.Adjacent
		return !doubleSpaced || !couldBeCell
	}
	rowsGoOn := len(rows) > 1 && rows[1].Gap == scan.Adjacent && widthOf(rows[1], g.packed) == width
	square := len(g.rows) == width
	return !couldBeCell && (square || !rowsGoOn && nextWidth != width)
}

// checkThin refuses a single row or column, which is as likely the remains of
// something else, unless its form and its being alone leave no doubt.
func (l *lines) checkThin(g grid) error {
	first := g.rows[0]
	alone := len(l.doc.Blocks) == 1 && len(l.above) == 0 && len(g.rows) == len(l.rows)
	sheetRow := first.Width() > 1 && first.Separator != scan.Spaces
	if alone && (l.input.Head == 0 || sheetRow) {
		return nil
	}
	count := len(g.rows) * first.Width()
	if l.input.Head == 2 && count > 2 {
		size, err := (&cursor{rows: g.rows}).takeNumbers(2)
		if err != nil {
			return err
		}
		return damageOr(first, t("if %d %d is the size, %d numbers should follow, but %d do; a single row or column needs a size line",
			"크기가 %d×%d이면 숫자 %d개가 이어져야 하는데 %d개입니다. 한 행이나 한 열뿐인 보드에는 크기 줄이 필요합니다",
		).With(size[0], size[1], int64(size[0])*int64(size[1]), count-2))
	}
	return notWhole(first)
}

func notWhole(first *scan.Row) error {
	return damageOr(first, t("“%s” is not a whole board; a single row or column needs a size line",
		"“%s” 부분은 온전한 보드가 아닙니다. 한 행이나 한 열뿐인 보드에는 크기 줄이 필요합니다").With(first.Quote()))
}
