package fit

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Way is a set of departures from the plainest reading, which is 0.
type Way uint8

// The departures.
const (
	HeaderRow Way = 1 << iota
	RowNumbers
	LastColumn
	SizeFirst
	HelperLists
)

var departures = []struct {
	way             Way
	plain, departed puzzle.Text
}{
	{HeaderRow, t("The first row is cells", "첫 행도 칸"), t("The first row is a header", "첫 행은 머리글")},
	{RowNumbers, t("The first column is cells", "첫 열도 칸"), t("The first column numbers the rows", "첫 열은 행 번호")},
	{LastColumn, t("The last column is cells", "마지막 열도 칸"), t("The last column numbers the rows", "마지막 열은 행 번호")},
	{SizeFirst, t("Every number is a cell", "모든 숫자가 칸"), t("The first numbers give the size", "맨 앞 숫자는 크기")},
	{HelperLists, t("Every list is a board", "모든 목록이 보드"), t("Only what is named as a board", "보드로 쓰인 목록만")},
}

// Label tells a way from the others that some forks allow.
func (w Way) Label(forks Way) (label puzzle.Text) {
	for _, d := range departures {
		switch {
		case w&d.way != 0:
			label = Join(label, d.departed, ". ")
		case forks&d.way != 0:
			label = Join(label, d.plain, ". ")
		}
	}
	return label
}

// Join puts something between two texts, unless one is empty.
func Join(first, second puzzle.Text, between string) puzzle.Text {
	if first.En == "" || second.En == "" {
		between = ""
	}
	return puzzle.Text{En: first.En + between + second.En, Ko: first.Ko + between + second.Ko}
}

// fork records that the text can be read another way here, and reports whether this reading goes that way.
func (f *fitter) fork(way Way, line int) bool {
	if f.Forks == 0 {
		f.ForkLine = line
	}
	f.Forks |= way
	return f.way&way != 0
}

// ask lets the reading go on, but only for the user to confirm.
func (f *fitter) ask(line int, question puzzle.Text) {
	if f.Question == nil {
		f.Question = &puzzle.Error{Line: line, Cause: question}
	}
}

// askIfMeant asks about a text that bears a sign of another problem.
func (f *fitter) askIfMeant(line int, sign puzzle.Text) {
	f.ask(line, IsItMeant(sign, f.puzzle))
}

// IsItMeant is the question about such a sign.
func IsItMeant(sign puzzle.Text, p *puzzle.Puzzle) puzzle.Text {
	return t("this may be another problem's input, since %s. Read it as a board of %s?",
		"다른 문제의 입력일 수 있습니다(%s). %s 보드로 읽을까요?").With(sign, p.Name)
}

var (
	looksLikeWalls  = t("its cells look like open cells and walls", "칸이 빈 칸과 벽처럼 보입니다")
	anotherArgument = t("another argument follows the grid", "격자 뒤에 다른 인자가 있습니다")
	anotherFunction = t("it is passed to another function", "다른 함수에 넘기는 값입니다")
)

// questionList looks for the signs of a judge that calls its functions with other arguments.
func (f *fitter) questionList(b scan.Block) {
	line, before := b.Rows[0].Line, strings.TrimSpace(b.Before)
	_, method, callsMethod := strings.Cut(before, "Solution().")
	fromStatement := strings.HasPrefix(before, "Input:") && strings.HasSuffix(before, "=")
	// Without spaces, a lone "grid = …" was copied from a statement and not typed.
	copiedBare := before == "grid =" && b.Compact && !f.doc.Code
	sizedJudge := f.input.Head > 0 && !f.headHasSettings()
	switch {
	case hasNamedArgument(b.After):
		f.askIfMeant(line, anotherArgument)
	case callsMethod && !strings.HasPrefix(method, "solution"):
		f.askIfMeant(line, anotherFunction)
	case fromStatement, copiedBare && sizedJudge:
		f.askIfMeant(line, t("it is written as another site writes its examples", "다른 채점 사이트의 예제 형식입니다"))
	case f.isOthersWalls(b.Rows):
		f.askIfMeant(line, looksLikeWalls)
	}
}

// hasNamedArgument recognises ", k = 1" behind a list.
func hasNamedArgument(after string) bool {
	argument, more := strings.CutPrefix(after, ",")
	name, value, _ := strings.Cut(argument, "=")
	return more && len(strings.TrimSpace(name)) == 1 && scan.IsNumber(strings.TrimSpace(value))
}

// questionSized looks for the signs of other judges around a size line and its grid.
func (f *fitter) questionSized(above []*scan.Row, size *scan.Row, g grid, below []*scan.Row) {
	twoSides := size.Width() == 2
	numberAbove := len(above) > 0 && above[len(above)-1].Lone() && size.Gap == scan.Adjacent
	endsInZero := len(below) == 1 && below[0].Lone() && below[0].Cell(0) == "0"
	switch {
	case twoSides && g.packed && !g.rows[0].Drawn && mostlyWalls(g.rows):
		f.askIfMeant(size.Line, t("it has packed rows of 0 and 1 below their size", "크기 아래에 0과 1을 붙여 쓴 행이 있습니다"))
	case twoSides && f.headHasSettings():
		f.askIfMeant(size.Line, t("it gives a size and cells alone", "크기와 칸만 있습니다"))
	case twoSides && numberAbove && len(f.Boards) == 0 && mostlyWalls(g.rows):
		f.askIfMeant(size.Line, t("another number stands above its size", "크기 위에 다른 숫자가 있습니다"))
	case !twoSides && endsInZero:
		f.askIfMeant(size.Line, t("its cases end with a 0", "테스트 케이스가 0으로 끝납니다"))
	case !twoSides && f.isOthersWalls(g.rows):
		f.askIfMeant(size.Line, looksLikeWalls)
	}
}

// questionFirstRow asks where a grid's first row may be a size line that does not quite match.
func (f *fitter) questionFirstRow(rows []*scan.Row) {
	first, below := rows[0], len(rows)-1
	width := first.Width()
	if first.Separator != scan.Spaces || width < 2 || below < 1 {
		return
	}
	saysRows, saysCols := first.Number(0), first.Number(1)
	if width == 3 && saysRows == below && saysCols == width && mostlyWalls(rows[1:]) {
		f.askIfMeant(first.Line, t("its first line may be a size and one more number", "첫 줄이 크기와 숫자 하나로 보입니다"))
	}
	halfRight := saysRows == below || saysCols == width
	if width == 2 && halfRight && min(saysRows, saysCols) > 0 {
		f.ask(first.Line, t(
			"“%s” is ambiguous: it may be a size line with %d rows below it, or the first row of a %d×%d board. Is it a row?",
			"“%s” 줄이 크기(아래에 %d행)인지 %d×%d 보드의 첫 행인지 알 수 없습니다. 첫 행으로 읽을까요?",
		).With(first.Quote(), below, len(rows), width))
	}
}

// isOthersWalls reports whether a puzzle of numbers was given open cells and
// walls, with perhaps a stray 2. Flat ground with a few hills is not that.
func (f *fitter) isOthersWalls(rows []*scan.Row) bool {
	return !f.walls() && mostlyWalls(rows) && noneAbove(rows, 2)
}

func noneAbove(rows []*scan.Row, most int) bool {
	isAbove := func(n int) bool { return n > most }
	return !slices.ContainsFunc(rows, func(row *scan.Row) bool { return slices.ContainsFunc(row.Numbers(), isAbove) })
}

// mostlyWalls reports whether rows are open cells and walls, but for a slip or two.
func mostlyWalls(rows []*scan.Row) bool {
	const sample = 4096
	open, walls, others := 0, 0, 0
	for _, row := range rows {
		row = unpacked(row, row.SurelyPacked() || len(row.Digits()) > 2)
		for col := range row.Width() {
			n := row.Number(col)
			switch {
			case n == 0, row.Cell(col) == ".":
				open++
			case n > 1:
				others++
			default:
				walls++
			}
		}
		if open+walls+others > sample {
			break
		}
	}
	return open > 0 && 7*others <= open+walls
}
