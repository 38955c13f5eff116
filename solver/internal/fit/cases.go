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
	answers []scan.Row
	rows    int
}

// caseCount is a count of cases, and how many have been read since.
type caseCount struct {
	line, announced, found int
}

func (c caseCount) check() error {
	if c.found >= c.announced {
		return nil
	}
	return fault(c.line, t("%d cases are announced and %d follow", "테스트 케이스가 %d개라고 적혀 있는데 %d개만 있습니다").With(c.announced, c.found))
}

// matchCases matches cases that are laid out as the judge does, with or without
// their count. It gives neither cases nor an error for rows that may be something else.
func (f *fitter) matchCases(rows []scan.Row) (cases, error) {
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

func (f *fitter) opensCases(rows []scan.Row) bool {
	if f.puzzle.MaxCases > 1 && rows[0].Lone() {
		rows = rows[1:]
	}
	hasOwnCases := f.headHasSettings() || f.puzzle.MaxCases > 1
	return hasOwnCases && f.beginsWithHead(rows)
}

func (f *fitter) beginsWithHead(rows []scan.Row) bool {
	return len(rows) > 0 && len(rows[0].Cells) == f.input.Head && !rows[0].Drawn
}

func (f *fitter) matchHeads(rows []scan.Row) (cases, error) {
	found := cases{input: f.input}
	if rows[0].Lone() {
		c := cursor{rows: rows}
		count, err := c.takeCount()
		if err != nil {
			return cases{}, err
		}
		found.count, found.rows = count, 1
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
	line, head := c.line(), make([]int, input.Head)
	err := c.take(head)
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

func (f *fitter) addCases(found cases, form Form) error {
	count := found.count
	if count.announced > 0 {
		err := f.cases.check()
		if err != nil {
			return err
		}
		if len(found.heads) > count.announced {
			return fault(found.heads[count.announced].line(), t("more cases follow than the %d that line %d announces",
				"%[2]d번째 줄에 적힌 %[1]d개보다 테스트 케이스가 더 많습니다").With(count.announced, count.line))
		}
		f.cases = count
	}
	f.cases.found += len(found.heads)
	f.hasCases = true
	for _, answer := range found.answers {
		f.skip([]scan.Row{answer}, t("a number on its own", "따로 적힌 숫자"))
	}
	for _, head := range found.heads {
		b, err := f.buildCase(head, found.input)
		if err == nil {
			err = f.add(b, form, head.line())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// buildCase builds a case whose head has passed shapeAt.
func (f *fitter) buildCase(c cursor, input puzzle.Input) (*puzzle.Board, error) {
	line, head := c.line(), make([]int, input.Head)
	err := c.take(head)
	if err != nil {
		return nil, err
	}
	shape := input.Shape(head)
	b, err := f.newBoard(shape.Rows, shape.Cols, line)
	if err == nil && input.Open != nil {
		err = input.Open(b, head)
	}
	numbers := make([]int, shape.Width)
	for n := 0; n < shape.Lines && err == nil; n++ {
		line = c.line()
		if input.Line == nil {
			err = c.takeRow(b, n)
			continue
		}
		err = c.take(numbers)
		if err == nil {
			err = input.Line(b, numbers)
		}
	}
	return b, puzzle.OnLine(line, err)
}
