package fit

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// cases is a judge's cases that have been matched to their heads, but not yet built.
type cases struct {
	input puzzle.Input
	// count is the count of cases above them, if they have one.
	count caseCount
	heads []cursor
	// answers are the lone numbers between the cases.
	answers []*scan.Row
	rows    int
}

// caseCount is a count of cases, and how many have been read since.
type caseCount struct {
	line, announced, found int
}

func (f *fitter) checkCount() {
	if f.cases.found < f.cases.announced {
		f.refuse(f.cases.line, t("%d cases are announced and %d follow",
			"테스트 케이스가 %d개라고 적혀 있는데 %d개만 있습니다").With(f.cases.announced, f.cases.found))
	}
}

var tooManyCases = t("more cases follow than the %d that line %d announces", "%[2]d번째 줄에 적힌 %[1]d개보다 테스트 케이스가 더 많습니다")

func countOn(row *scan.Row) caseCount { return caseCount{line: row.Line, announced: row.Number(0)} }

// matchCases matches cases that are laid out as the judge does, with or without
// their count. It gives neither cases nor an error for rows that may be something else.
func (f *fitter) matchCases(rows []*scan.Row) (cases, error) {
	if !f.opensCases(rows) {
		return cases{}, nil
	}
	found, err := f.matchHeads(rows)
	isRectangle, inSheet := rectangle(rows) == len(rows), rows[0].Separator != scan.Spaces
	mayBeGrid := isRectangle || inSheet && len(rows) == 1
	if mayBeGrid && found.rows == 0 {
		return cases{}, nil
	}
	if isRectangle && rows[0].Separator == scan.Commas && !f.fork(SizeFirst, rows[0].Line) {
		return cases{}, nil
	}
	return found, err
}

func (f *fitter) opensCases(rows []*scan.Row) bool {
	if f.puzzle.MaxCases > 1 && rows[0].Lone() {
		rows = rows[1:]
	}
	hasOwnCases := f.headHasSettings() || f.puzzle.MaxCases > 1
	return hasOwnCases && f.beginsWithHead(rows)
}

func (f *fitter) beginsWithHead(rows []*scan.Row) bool {
	return len(rows) > 0 && rows[0].Width() == f.input.Head && !rows[0].Drawn
}

func (f *fitter) matchHeads(rows []*scan.Row) (cases, error) {
	found := cases{input: f.input}
	if rows[0].Lone() {
		found.count, found.rows = countOn(rows[0]), 1
		if found.count.announced <= 0 {
			return cases{}, damageOr(rows[0], t("the count of cases is 0", "테스트 케이스 수가 0입니다"))
		}
	}
	for f.beginsWithHead(rows[found.rows:]) {
		head := cursor{rows: rows[found.rows:]}
		shape, err := f.shapeAt(head, f.input)
		if err == nil {
			err = f.matchLines(head.rows, shape, false)
		}
		if err != nil {
			return cases{}, err
		}
		found.heads = append(found.heads, head)
		found.rows += 1 + shape.Lines
	}
	// Anything but a new count or an answer shows that the line breaks are not the judge's.
	after := rows[found.rows:]
	if len(after) == 0 {
		return found, nil
	}
	complete := len(found.heads) >= found.count.announced
	standsApart := after[0].Gap != scan.Adjacent || f.beginsWithHead(after[1:])
	if !after[0].Lone() || !standsApart || !complete {
		return cases{}, leftOver(after[0])
	}
	return found, nil
}

// shapeAt checks the head at a cursor, and says what it announces.
func (f *fitter) shapeAt(c cursor, input puzzle.Input) (puzzle.Shape, error) {
	line := c.line()
	head, err := c.takeNumbers(input.Head)
	if err != nil {
		return puzzle.Shape{}, err
	}
	shape := input.Shape(head)
	err = puzzle.CheckSize(shape.Rows, shape.Cols)
	if err == nil && input.Open != nil {
		noCells := puzzle.Board{Puzzle: f.puzzle, Rows: shape.Rows, Cols: shape.Cols, Params: make([]int, len(f.puzzle.Params))}
		err = input.Open(&noCells, head)
	}
	return shape, puzzle.OnLine(line, err)
}

func (f *fitter) addCases(found cases, form Form) {
	count := found.count
	if count.announced > 0 {
		f.checkCount()
		f.cases = count
	}
	if count.announced > 0 && len(found.heads) > count.announced {
		f.refuse(found.heads[count.announced].line(), tooManyCases.With(count.announced, count.line))
	}
	f.cases.found += len(found.heads)
	for _, answer := range found.answers {
		f.skip([]*scan.Row{answer}, loneNumber)
	}
	for _, head := range found.heads {
		f.add(f.buildCase(head, found.input), form, head.line())
	}
}

// buildCase builds a case whose head has passed shapeAt.
func (f *fitter) buildCase(c cursor, input puzzle.Input) *puzzle.Board {
	line := c.line()
	head, _ := c.takeNumbers(input.Head)
	shape := input.Shape(head)
	b := f.newBoard(shape.Rows, shape.Cols, line)
	if b != nil && input.Open != nil {
		f.fail(puzzle.OnLine(line, input.Open(b, head)))
	}
	for n := 0; n < shape.Lines && f.err == nil; n++ {
		if input.Line == nil {
			for col := range b.Cols {
				f.setCell(b, puzzle.Cell{Row: n, Col: col}, c.rows[0], c.col)
				c.skip(1)
			}
			continue
		}
		line = c.line()
		numbers, err := c.takeNumbers(shape.Width)
		if err == nil {
			err = puzzle.OnLine(line, input.Line(b, numbers))
		}
		f.fail(err)
	}
	return b
}
