package fit

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// cursor walks over the cells of some rows, whatever their line breaks.
type cursor struct {
	rows []*scan.Row
	col  int
}

func (c *cursor) line() int { return c.rows[0].Line }

// skip passes n cells, and reports whether there were that many.
func (c *cursor) skip(n int64) bool {
	n += int64(c.col)
	for len(c.rows) > 0 && n >= int64(c.rows[0].Width()) {
		n -= int64(c.rows[0].Width())
		c.rows = c.rows[1:]
	}
	c.col = int(n)
	return len(c.rows) > 0 || n == 0
}

// takeNumbers passes n cells, which must be whole numbers.
func (c *cursor) takeNumbers(n int) ([]int, error) {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = c.rows[0].Number(c.col)
		if numbers[i] < 0 {
			return nil, fault(c.line(), scan.Damage(c.rows[0].Cell(c.col)))
		}
		c.skip(1)
	}
	return numbers, nil
}

// square is the format "side", followed by the rows.
var square = puzzle.Input{
	Head:  1,
	Shape: func(head []int) puzzle.Shape { return puzzle.SizedGrid.Shape([]int{head[0], head[0]}) },
}

// matchStream reports whether all the rows are the judge's numbers with other line breaks.
func (f *fitter) matchStream(rows []*scan.Row) (cases, bool) {
	outOfPlace := func(row *scan.Row) bool {
		return row.SurelyPacked() || row.Indent() > 0 || row.Commented != rows[0].Commented
	}
	if rows[0].Separator == scan.Commas || slices.ContainsFunc(rows, outOfPlace) || f.breaksAreMeant(rows) {
		return cases{}, false
	}
	if f.input.Head == 0 { // where the judge takes a list, people write the size first
		found, ok := f.countUp(cursor{rows: rows}, puzzle.SizedGrid)
		if ok {
			return found, true
		}
		found, ok = f.countUp(cursor{rows: rows}, square)
		return found, ok && len(found.heads) == 1 && rows[0].Number(0) > 1
	}
	if f.puzzle.MaxCases > 1 {
		c := cursor{rows: rows}
		c.skip(1)
		found, ok := f.countUp(c, f.input)
		if ok && len(found.heads) == rows[0].Number(0) {
			found.count = countOn(rows[0])
			return found, true
		}
	}
	return f.countUp(cursor{rows: rows}, f.input)
}

// countUp reports whether whole cases use up the numbers exactly.
func (f *fitter) countUp(c cursor, input puzzle.Input) (cases, bool) {
	found := cases{input: input}
	for len(c.rows) > 0 {
		head := c
		if !c.skip(int64(input.Head)) {
			return cases{}, false
		}
		shape, err := f.shapeAt(head, input)
		if err != nil || !c.skip(int64(shape.Lines)*int64(shape.Width)) {
			return cases{}, false
		}
		found.heads = append(found.heads, head)
		atLastLine := c.col == 0 && len(c.rows) == 1
		answerFollows := atLastLine && c.rows[0].Lone() && c.rows[0].Gap != scan.Adjacent
		if f.puzzle.MaxCases > 1 && !answerFollows {
			continue
		}
		// An input ends at the end of a line, and its answer may follow.
		used := head.rows[:len(head.rows)-len(c.rows)]
		if c.col > 0 || addsUpByChance(used, shape) {
			return cases{}, false
		}
		switch {
		case len(c.rows) == 0:
		case isAnswer(used[len(used)-1], c.rows):
			found.answers = append(found.answers, c.rows[0])
			c.skip(1)
		case c.rows[0].Gap == scan.Adjacent && len(used) > 1:
			return cases{}, false
		}
	}
	return found, len(found.heads) > 0
}

// isAnswer reports whether the first of the rows after a case is a number that stands out from it.
func isAnswer(last *scan.Row, after []*scan.Row) bool {
	single := after[0].Lone() && (len(after) == 1 || !after[1].Lone())
	return single && (!last.Lone() || after[0].Gap != last.Gap)
}

// addsUpByChance reports whether a case's rows have their count only because
// its sides are swapped, or because an answer makes up for a missing cell.
func addsUpByChance(rows []*scan.Row, shape puzzle.Shape) bool {
	if len(rows) < 3 {
		return false
	}
	below, last := rows[1:], rows[len(rows)-1]
	if last.Lone() && last.Gap != scan.Adjacent && rows[len(rows)-2].Gap == scan.Adjacent {
		return true
	}
	if rows[0].Width() != 2 || shape.Lines < 2 {
		return false
	}
	swapped := scan.CountWidth(below, shape.Lines) == shape.Width
	answerFillsIn := last.Lone() && len(below) == shape.Lines+1 && scan.CountWidth(below, shape.Width) == shape.Lines-1
	return swapped && shape.Lines != shape.Width || answerFillsIn
}

// breaksAreMeant reports whether the line breaks are plainly a layout, so that
// numbers which count up across them would do so by chance.
func (f *fitter) breaksAreMeant(rows []*scan.Row) bool {
	if len(rows) < 3 {
		return false
	}
	if f.input.Line != nil { // nothing but heads and their lines
		lines := scan.CountWidth(rows[1:], f.input.Shape(make([]int, f.input.Head)).Width)
		return f.opensCases(rows) && lines+scan.CountWidth(rows[1:], f.input.Head) == len(rows)-1
	}
	// A grid, but for one row that is a cell short or long.
	width := grid{rows: rows}.width()
	whole := scan.CountWidth(rows, width)
	nearlyWhole := scan.CountWidth(rows, width-1) + scan.CountWidth(rows, width+1)
	sizeFirst := rows[0].Width() <= 2
	shortLast := rows[len(rows)-1].Width() < width
	oneOdd := whole == len(rows)-1 && nearlyWhole == 1
	return width > 2 && oneOdd && !sizeFirst && !shortLast
}
