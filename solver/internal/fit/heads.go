package fit

import (
	"slices"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// plainSizes are the heads that people write where they do not keep to the judge's.
var plainSizes = []family.Head{{{"R", "C"}}, {{"N"}}}

// readCases reads a block of lines, which may hold several boards and their answers.
func (f *familyFitter) readCases(rows []*scan.Row) {
	boardsBefore := len(f.Boards)
	for len(rows) > 0 && f.err == nil {
		rows = rows[f.readCase(rows, len(f.Boards) > boardsBefore):]
	}
}

// readCase reads or passes over what comes next, and counts the rows that it used.
func (f *familyFitter) readCase(rows []*scan.Row, afterBoard bool) (used int) {
	first := rows[0]
	if afterBoard && f.format.Cases == family.UntilZero && first.Lone() && first.Cell(0) == "0" {
		return 1
	}
	own, ownErr := f.matchCase(rows, f.head)
	if own.used > 0 {
		f.addCase(own, first.Line, Judge)
		return own.used
	}
	for _, size := range plainSizes {
		sized, _ := f.matchCase(rows, size)
		if sized.used > 0 && f.takesPlainSize(rows, sized) {
			f.addCase(sized, first.Line, SizedRows)
			return sized.used
		}
	}
	isNumber := isLoneNumber(first)
	awaitsCount := f.format.Cases == family.Counted && f.cases == caseCount{} && !afterBoard
	awaitsCase := f.format.Cases == family.UntilZero && first.Gap == scan.Adjacent
	switch {
	case isNumber && awaitsCount && ownErr == nil:
		f.cases = countOn(first)
	case isNumber && afterBoard && !awaitsCase && standsOut(rows, ownErr):
		f.skip(rows[:1], loneNumber)
	case ownErr != nil && !f.mayBeRow(rows, own.given):
		f.fail(ownErr)
	case afterBoard && first.Gap == scan.Adjacent:
		f.fail(leftOver(first))
	case f.head != nil && isSomeHead(rows):
		f.fail(damageOr(first, t("“%s” does not begin this problem's input, which begins with: %s",
			"“%s” 줄은 이 문제의 입력 형식과 다릅니다. 입력의 처음에 와야 하는 것: %s").With(first.Quote(), f.spellHead())))
	default:
		return f.addBareRows(rows)
	}
	return 1
}

func isLoneNumber(row *scan.Row) bool {
	return row.Lone() && scan.IsNumber(row.Cell(0)) && !row.SurelyPacked()
}

// standsOut reports whether a lone number after a board is an answer, and not a head or a packed row.
func standsOut(rows []*scan.Row, headErr error) bool {
	if len(rows) == 1 {
		return true
	}
	twinBelow := rows[0].Digits() != "" && len(rows[1].Digits()) == len(rows[0].Digits())
	return rows[1].Gap != scan.Adjacent || !twinBelow && (headErr == nil || rows[1].Lone())
}

// headed is a head and the rows that it announces.
type headed struct {
	head  family.Head
	given family.Given
	grid  grid
	used  int
}

// matchCase matches a head and its rows, or says why the rows do not match it.
// It does neither where the first rows are no such head.
func (f *familyFitter) matchCase(rows []*scan.Row, head family.Head) (headed, error) {
	found := headed{head: head}
	if head == nil || len(rows) < len(head) {
		return found, nil
	}
	for i, names := range head {
		if rows[i].Width() != len(names) || rows[i].SurelyPacked() || slices.Contains(rows[i].Numbers(), -1) {
			return found, nil
		}
		for col, name := range names {
			found.given.Set(name, rows[i].Number(col))
		}
	}
	height, width := found.given.Rows, found.given.Cols
	if err := puzzle.CheckSize(height, width); err != nil {
		return found, puzzle.OnLine(rows[0].Line, err)
	}
	if head.Has("SR") && f.format.Layout == family.NoCells {
		found.used = len(head)
		return found, nil
	}
	below := rows[len(head):]
	packed := width > 1 && len(below) > 0 && (f.packsDigits() || len(below[0].Digits()) == width)
	if err := f.matchRows(below, found.given, packed, rows[len(head)-1].Line); err != nil {
		return found, err
	}
	found.grid, found.used = grid{below[:height], packed}, len(head)+height
	return found, nil
}

func (f *familyFitter) matchRows(rows []*scan.Row, size family.Given, packed bool, headLine int) error {
	for n := range size.Rows {
		if n == len(rows) {
			return fault(headLine, tooFewRows.With(size.Rows, n))
		}
		width := widthOf(rows[n], packed)
		if width != size.Cols {
			return damageOr(rows[n], t("row %d has %s, but line %d announces %d columns",
				"%d번째 행의 칸이 %s개인데, %d번째 줄에는 열이 %d개라고 적혀 있습니다").With(n+1, several(width, "cell"), headLine, size.Cols))
		}
	}
	after := rows[size.Rows:]
	if len(after) == 0 || after[0].Gap != scan.Adjacent {
		return nil
	}
	mayBeHead := f.format.Cases != family.OneCase && after[0].Width() == len(f.head[0])
	if widthOf(after[0], packed) == size.Cols && !mayBeHead && !f.isAnswer(after[0]) {
		return fault(after[0].Line, tooManyRows.With(size.Rows, headLine))
	}
	return nil
}

// isAnswer reports whether a row is a number that cannot be cells.
func (f *familyFitter) isAnswer(row *scan.Row) bool {
	return isLoneNumber(row) && slices.ContainsFunc([]byte(row.Cell(0)), func(digit byte) bool {
		_, known := f.meaningOf(string(digit))
		return !known
	})
}

// withoutAnswer passes over a last row that is a number apart from the others.
func (f *familyFitter) withoutAnswer(rows []*scan.Row) []*scan.Row {
	n := len(rows) - 1
	if n == 0 || !isLoneNumber(rows[n]) {
		return rows
	}
	otherWidth := widthOf(rows[n], f.packsDigits()) != widthOf(rows[0], rows[0].Lone())
	apart := rows[n].Gap != rows[n-1].Gap && n > 1
	if !otherWidth || !apart && !f.isAnswer(rows[n]) {
		return rows
	}
	f.skip(rows[n:], loneNumber)
	return rows[:n]
}

// takesPlainSize reports whether this reading takes the first row for a size that is not the judge's head.
func (f *familyFitter) takesPlainSize(rows []*scan.Row, sized headed) bool {
	first := rows[0]
	mayBeCount := first.Lone() && len(sized.grid.rows) == 1
	mayBeRow := f.takesNumbers && rectangle(rows) > 0
	if mayBeCount || mayBeRow && !f.fork(SizeFirst, first.Line) {
		return false
	}
	if f.head != nil {
		f.askIfMeant(first.Line, t("it does not begin with: %s", "입력의 처음이 다음과 다릅니다: %s").With(f.spellHead()))
	}
	return true
}

func (f *familyFitter) addCase(c headed, line int, form Form) {
	if f.cases.line > 0 {
		f.cases.found++
	}
	if f.cases.found > f.cases.announced {
		f.refuse(line, tooManyCases.With(f.cases.announced, f.cases.line))
	}
	if c.grid.rows != nil {
		f.addBoard(c, form)
		return
	}
	b := f.newBoard(c.given.Rows, c.given.Cols, line)
	if b != nil {
		c.head.Apply(b, c.given)
		f.add(b, form, line)
	}
}

// mayBeRow reports whether a head that the rows do not match may be the first row of a grid instead.
func (f *familyFitter) mayBeRow(rows []*scan.Row, size family.Given) bool {
	isUnknown := func(cell string) bool {
		_, known := f.meaningOf(cell)
		return !known
	}
	first := rows[0]
	switch {
	case len(rows) == 1 || first.Width() != rows[1].Width():
		return false
	case first.Lone():
		return len(first.Cell(0)) == len(rows[1].Cell(0))
	}
	return min(size.Rows, size.Cols) < 1 || !slices.ContainsFunc(first.Cells(), isUnknown)
}

// isSomeHead reports whether a few numbers stand above rows that are written otherwise.
func isSomeHead(rows []*scan.Row) bool {
	first := rows[0]
	fewNumbers := first.Width() <= 3 && !first.SurelyPacked() && first.Digits() == "" && first.Cell(0) != "0"
	return fewNumbers && len(rows) > 1 && first.Width() != rows[1].Width()
}

func (f *familyFitter) spellHead() (spelled puzzle.Text) {
	for _, names := range f.head {
		var line puzzle.Text
		for _, name := range names {
			line = Join(line, f.nameInHead(name), ", ")
		}
		spelled = Join(spelled, line, " / ")
	}
	return spelled
}

func (f *familyFitter) nameInHead(name string) puzzle.Text {
	switch name {
	case "R":
		return t("rows", "행 수")
	case "C":
		return t("columns", "열 수")
	case "N":
		return t("side", "한 변의 길이")
	case "K":
		return f.puzzle.Params[0].Name
	case "SR":
		return t("start row", "출발 행")
	case "GR":
		return t("goal row", "도착 행")
	}
	return t("column", "열")
}

// packsDigits reports whether a row such as 1011 can only be a digit for each cell.
func (f *familyFitter) packsDigits() bool { return !f.takesNumbers || f.format.Layout == family.Packed }

// addBareRows reads a grid that has no head.
func (f *familyFitter) addBareRows(rows []*scan.Row) (used int) {
	g := grid{f.withoutAnswer(rows), f.packsDigits()}
	first := g.rows[0]
	otherLength := func(row *scan.Row) bool { return len(row.Digits()) != len(first.Digits()) }
	looksPacked := first.Digits() != "" && len(g.rows) > 1 && !slices.ContainsFunc(g.rows, otherLength)
	if looksPacked && !g.packed {
		g.packed = true
		f.assume(t("Each digit was taken for a cell.", "숫자 하나를 한 칸으로 읽었습니다."))
	}
	thin := len(g.rows) == 1 && first.Width() > 1 || g.width() == 1
	if thin && !first.Drawn && first.Separator == scan.Spaces {
		f.fail(notWhole(first))
	}
	f.addEach(g, BareRows)
	return len(rows)
}
