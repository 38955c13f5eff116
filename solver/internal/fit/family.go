package fit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Source is a text as both scanners see it.
type Source struct{ Numbers, Drawings *scan.Doc }

// familyFitter reads by a format's data, and takes each cell for a symbol.
type familyFitter struct {
	*fitter
	format       family.Format
	head         family.Head
	alphabet     family.Alphabet
	legend       Legend
	symbols      map[string]family.Meaning
	takesNumbers bool

	// What the current block says of its boards.
	tag   *scan.Tag
	setup family.Setup
	param string
}

// ReadFamily is Read for a puzzle that is made of rule words, or for any puzzle
// with a legend. Unless that is nil, the result lists the symbols still unknown.
func ReadFamily(source Source, p *puzzle.Puzzle, legend Legend, way Way) (Result, error) {
	f := familyFitter{fitter: &fitter{way: way}, legend: legend}
	f.use(p)
	f.doc = f.likelierDoc(source)
	company := f.companyOf(f.doc.Blocks)
	namesParamFirst := len(f.doc.Blocks) > 0 && f.doc.Blocks[0].Argument().Before != ""
	for _, b := range f.doc.Blocks {
		f.tag, f.setup, f.param = b.Tag, family.Setup{}, ""
		switch {
		case f.err != nil:
		case f.isAside(b, company) && (company.likely || !isPackedPair(b)):
			f.readAside(b)
		case b.Fault != nil:
			f.fail(b.Fault)
		case b.Tag != nil:
			f.readUnderTag(b)
		case b.List:
			f.readList(b, namesParamFirst)
		case f.zeroIsOpen() && f.format.Layout != family.NoCells && leavesOpenBlank(b.Rows):
			f.readCases(f.blankSheetCells(b))
		default:
			f.readCases(f.sheetCells(b))
		}
	}
	if f.err == nil && len(f.Boards) > 0 {
		f.fail(f.doc.StrayRow(strings.Join(slices.Collect(maps.Keys(f.symbols)), "")))
	}
	if len(f.Boards) == 0 && f.doc.Tag != nil {
		f.refuse(f.doc.Tag.Line, t("no rows follow the tag line", "태그 줄 아래에 행이 없습니다"))
	}
	return f.finish()
}

// isPackedPair reports whether two numbers, which look like answers, could be packed rows.
func isPackedPair(b scan.Block) bool {
	isPair := b.Role == scan.Aside && len(b.Rows) == 2 && b.Rows[0].Digits() != ""
	return isPair && len(b.Rows[0].Digits()) == len(b.Rows[1].Digits())
}

func (f *familyFitter) use(p *puzzle.Puzzle) {
	f.puzzle, f.format = p, family.Format{Layout: family.NumberList}
	if problem := family.Of(p); problem != nil {
		f.format = problem.Format
	}
	f.head, f.alphabet = family.ParseHead(f.format.Head), f.format.Alphabet(p)
	f.takesNumbers = !f.walls() && !f.format.Letters
	f.symbols = symbolsOf(p, f.alphabet, f.legend)
}

func (f *familyFitter) zeroIsOpen() bool {
	meaning, known := f.symbols["0"]
	return f.walls() && known && meaning == family.Meaning{}
}

func (f *familyFitter) assume(sentence puzzle.Text) {
	if !strings.Contains(f.Assumed.En, sentence.En) {
		f.Assumed = Join(f.Assumed, sentence, " ")
	}
}

func (f *familyFitter) readUnderTag(b scan.Block) {
	switch {
	case b.Tag.Puzzle == family.CustomID && IsCustom(f.puzzle):
		f.useWords()
	case b.Tag.Puzzle != f.puzzle.ID:
		f.fail(OtherPuzzle(b.Tag.Line, b.Tag.Puzzle, f.puzzle))
	}
	rows := withoutMargins(b.Rows)
	if wall, hasWalls := f.symbols["#"]; hasWalls && f.takesNumbers && b.List {
		f.symbols[WallInList] = wall
	}
	allAlike := scan.CountWidth(rows, rows[0].Width()) == len(rows)
	switch {
	case b.List:
		f.addBoard(headed{grid: grid{rows: rows}}, Tagged)
	case f.head == nil, allAlike:
		f.addBoard(headed{grid: grid{f.withoutAnswer(rows), f.packsDigits()}}, Tagged)
	default:
		f.readCases(rows)
	}
}

// WallInList is how code writes a wall among numbers.
const WallInList = "-1"

// useWords goes on with the mix that the tag line spells.
func (f *familyFitter) useWords() {
	setup, err := family.Parse(family.Setup{Words: family.Defaults}, f.tag.Words())
	if err != nil {
		f.fail(puzzle.OnLine(f.tag.Line, err))
		return
	}
	f.setup = setup
	f.use(problems.Custom(setup.Words))
}

func (f *familyFitter) readList(b scan.Block, namesParamFirst bool) {
	line, argument := b.Rows[0].Line, b.Argument()
	f.param = cmp.Or(argument.Passed, argument.After)
	if namesParamFirst {
		f.param = cmp.Or(argument.Passed, argument.Before)
	}
	if f.format.IsList() {
		f.param = cmp.Or(f.param, argument.Below)
	}
	_, method, callsMethod := strings.Cut(b.Before, "Solution().")
	method, _, _ = strings.Cut(method, "(")
	switch {
	case len(f.puzzle.Params) == 0 && hasNamedArgument(b.After):
		f.askIfMeant(line, anotherArgument)
	case callsMethod && !strings.Contains(f.puzzle.Call, method+"("):
		f.askIfMeant(line, anotherFunction)
	case f.hasParam() && f.format.IsList() && f.param == "":
		f.askIfMeant(line, t("no %s follows the grid", "격자 뒤에 %s 값이 없습니다").With(f.puzzle.Params[0].Name))
	}
	f.addEach(grid{rows: b.Rows}, List)
}

// hasParam reports whether the judge's input holds a parameter.
func (f *familyFitter) hasParam() bool { return len(f.puzzle.Params) > 0 && family.Of(f.puzzle) != nil }

func (f *familyFitter) addEach(whole grid, form Form) {
	for _, piece := range f.boardsAmong(whole, form) {
		f.addBoard(headed{grid: piece}, form)
	}
}

// cellsOf reads rows as one rectangle of cells. Markers are no cells.
func (f *familyFitter) cellsOf(rows []*scan.Row) (*puzzle.Board, error) {
	maps.DeleteFunc(f.symbols, func(_ string, m family.Meaning) bool { return m.Start || m.Goal })
	f.alphabet = slices.DeleteFunc(f.alphabet, func(l family.Letter) bool { return l.Start || l.Goal })
	f.takesNumbers = !f.walls()
	g := grid{rows, f.walls() || len(rows) > 1 && f.packsDigits()}
	if f.format.Letters {
		g.packed = !scan.IsNumber(rows[0].Cell(0))
	}
	f.fail(g.checkWidths(g.width()))
	b := f.newBoard(len(rows), g.width(), rows[0].Line)
	if b != nil {
		f.allowBits(g)
		f.fill(b, g)
	}
	return b, f.err
}
