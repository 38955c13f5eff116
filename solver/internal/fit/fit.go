// Package fit makes one puzzle's boards of the blocks that scan found. Where a
// text can be read in more ways than one, it says so and does not choose.
package fit

import (
	"cmp"
	"slices"
	"strings"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

var t = puzzle.T

// Form is a way in which boards are written. A text that has several is known by the last.
type Form uint8

// The forms.
const (
	BareRows Form = iota
	SizedRows
	List
	Stream // the judge's numbers, with other line breaks
	Judge
	Tagged
)

// Result is one reading of a text.
type Result struct {
	Boards  []*puzzle.Board
	Form    Form
	Skipped []puzzle.Text
	// Assumed says which settings the text did not give.
	Assumed puzzle.Text
	// Question is set where the reading needs the user's word.
	Question *puzzle.Error
	// Forks are the other ways to read the text, and ForkLine is where the first
	// one is. They are set after an error too, since another way may have none.
	Forks    Way
	ForkLine int
	// Unknown is set after an error, where ReadFamily was given a legend.
	Unknown []Symbol
}

type fitter struct {
	Result
	doc    *scan.Doc
	puzzle *puzzle.Puzzle
	input  puzzle.Input
	way    Way

	// err is the first fault, after which nothing is added.
	err     error
	total   puzzle.Total
	skipped scan.Notes
	cases   caseCount
}

// Read returns a puzzle's boards, each of which passes Check, or the first fault.
func Read(doc *scan.Doc, p *puzzle.Puzzle, way Way) (Result, error) {
	f := fitter{doc: doc, puzzle: p, input: puzzle.LogicOf(p).Input, way: way}
	company := f.companyOf(doc.Blocks)
	for _, b := range doc.Blocks {
		switch {
		case f.err != nil:
		case f.isAside(b, company):
			f.readAside(b)
		case b.Fault != nil:
			f.fail(b.Fault)
		case b.Tag != nil:
			f.readTagged(b)
		case b.List:
			f.questionList(b)
			f.addPieces(grid{rows: b.Rows}, List)
		case f.walls() && leavesOpenBlank(b.Rows):
			f.readLines(f.blankSheetCells(b))
		default:
			f.readLines(f.sheetCells(b))
		}
	}
	return f.finish()
}

func (f *fitter) finish() (Result, error) {
	if len(f.Boards) == 0 {
		f.fail(puzzle.ErrNoBoard)
	}
	f.checkCount()
	f.Skipped = f.skipped.Texts(f.doc.Skipped)
	return f.Result, f.err
}

// fail keeps the first error that is not nil.
func (f *fitter) fail(err error) { f.err = cmp.Or(f.err, err) }

func (f *fitter) refuse(line int, cause puzzle.Text) { f.fail(fault(line, cause)) }

func (f *fitter) readTagged(b scan.Block) {
	if b.Tag.Puzzle != f.puzzle.ID {
		f.fail(OtherPuzzle(b.Tag.Line, b.Tag.Puzzle, f.puzzle))
	}
	board := f.build(grid{rows: withoutMargins(b.Rows)})
	if board == nil {
		return
	}
	for i, setting := range puzzle.Settings(board) {
		given := f.applyTagged(board, b.Tag, i, setting)
		if !given && f.headHasSettings() {
			f.refuse(b.Tag.Line, t("%q is not given above the grid", "격자 위에 %q 값이 없습니다").With(setting.Key))
		}
	}
	f.add(board, Tagged, b.Rows[0].Line)
}

// applyTagged sets the i-th of a board's settings, and reports whether the tag gives it.
func (f *fitter) applyTagged(b *puzzle.Board, tag *scan.Tag, i int, setting puzzle.Setting) bool {
	given, ok := tag.Settings[setting.Key]
	switch {
	case !ok:
	case given.Width() != len(setting.Values), slices.Contains(given.Numbers(), -1):
		f.refuse(given.Line, t("%q takes whole numbers, as in %[1]s = %s",
			"%q 값은 정수로 적어야 합니다(예: %[1]s = %s)").With(setting.Key, setting.Join(", ")))
	default:
		puzzle.Apply(b, i, given.Numbers())
	}
	return ok
}

// IsCustom reports whether a puzzle is a mix of rule words rather than a problem.
func IsCustom(p *puzzle.Puzzle) bool { return strings.HasPrefix(p.ID, family.CustomID) }

// Takes reports whether a text that names a puzzle is read for the chosen one. Custom rules take any mix.
func Takes(chosen, named *puzzle.Puzzle) bool {
	return chosen == named || IsCustom(chosen) && IsCustom(named)
}

// OtherPuzzle is the fault of a text that names another puzzle than the one wanted.
func OtherPuzzle(line int, id string, want *puzzle.Puzzle) error {
	return fault(line, t("this board is for the puzzle %.40q, not %q", "%.40q 퍼즐의 보드입니다. 읽으려는 퍼즐: %q").With(id, want.ID))
}

// newBoard counts a board against the limits before it takes any memory. It is nil after a fault.
func (f *fitter) newBoard(rows, cols, line int) *puzzle.Board {
	f.fail(puzzle.OnLine(line, f.total.Add(rows, cols)))
	if f.err != nil {
		return nil
	}
	return puzzle.NewBoard(f.puzzle, rows, cols)
}

func (f *fitter) add(b *puzzle.Board, form Form, line int) {
	if f.cases.found > 0 && f.Assumed != (puzzle.Text{}) {
		f.refuse(line, t("the text holds both test input and a bare grid; keep the one that you mean",
			"채점 입력과 칸만 있는 격자가 함께 있습니다. 하나만 남겨 주세요"))
	}
	if f.err == nil {
		f.Boards, f.Form = append(f.Boards, b), max(f.Form, form)
		f.fail(puzzle.OnLine(line, b.Check()))
	}
}

func (f *fitter) skip(rows []*scan.Row, what puzzle.Text) {
	f.skipped.Add(rows[0].Line, rows[len(rows)-1].Line, what, rows[0].Quote())
}

func (f *fitter) walls() bool { return f.puzzle.Look == puzzle.Walls }

// headHasSettings reports whether the judge's input holds more than a size and cells.
func (f *fitter) headHasSettings() bool { return f.input.Open != nil }

func fault(line int, cause puzzle.Text) error { return &puzzle.Error{Line: line, Cause: cause} }

// several counts a noun in English; a Korean message brings its own counter.
func several(n int, noun string) puzzle.Text {
	return t("%d "+puzzle.Plural(int64(n), noun), "%d").With(n)
}
