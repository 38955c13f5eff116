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
		case f.isAside(b, company):
			f.readAside(b)
		case b.Fault != nil:
			f.fail(b.Fault)
		case b.Tag != nil:
			f.readUnderTag(b)
		case b.List:
			f.readList(b, namesParamFirst)
		case f.zeroIsOpen() && leavesOpenBlank(b.Rows):
			f.readCases(f.blankSheetCells(b))
		default:
			f.readCases(f.sheetCells(b))
		}
	}
	return f.finish()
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
	onlyCells := b.List || f.head == nil || scan.CountWidth(rows, rows[0].Width()) == len(rows)
	if onlyCells {
		f.addBoard(grid{f.withoutAnswer(rows), !b.List && f.packsDigits()}, nil, family.Given{}, Tagged)
	} else {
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
		f.addBoard(piece, nil, family.Given{}, form)
	}
}

// addBoard adds the board of a grid, with what its head gave, if it has one.
func (f *familyFitter) addBoard(g grid, head family.Head, given family.Given, form Form) {
	line := g.rows[0].Line
	f.checkLegend()
	f.fail(g.checkWidths(g.width()))
	b := f.newBoard(len(g.rows), g.width(), line)
	if b == nil {
		return
	}
	if len(f.Boards) > 0 && f.Boards[0].Puzzle != b.Puzzle {
		f.refuse(line, t("the boards of one text must have the same rules; bring this one by itself",
			"한 텍스트에 담긴 보드는 규칙이 같아야 합니다. 이 보드는 따로 가져와 주세요"))
	}
	f.allowBits(g)
	markers := f.fill(b, g)
	head.Apply(b, given)
	spelled := f.applySettings(b, line)
	needsParam := f.hasParam() || b.Puzzle.Budget
	if needsParam && !head.Has("K") && !spelled[b.Puzzle.Params[0].ID] {
		f.assume(t("The text does not give the %s, so %d was assumed.", "%s 값이 없어서 %d(으)로 가정했습니다.").With(b.Puzzle.Params[0].Name, b.Params[0]))
	}
	if !spelled["goal"] {
		f.takeDoorForGoal(b, &markers)
	}
	start, goal := f.alphabet.Ends()
	f.placeMarker(&b.Start, t("the start", "출발점"), start, markers.Starts, spelled["start"], g)
	f.placeMarker(&b.Goal, t("the goal", "도착점"), goal, markers.Goals, spelled["goal"], g)
	if f.tag != nil {
		form = Tagged
	} else if LooksLikeWalls(b) && f.legend == nil {
		f.askIfMeant(line, looksLikeWalls)
	}
	f.add(b, form, line)
}

// allowBits lets custom rules read a grid of digits alone, whose 1 may be meant either way.
func (f *familyFitter) allowBits(g grid) {
	hasSymbols := slices.ContainsFunc(g.rows, func(row *scan.Row) bool { return row.Drawn })
	_, knowsOne := f.symbols["1"]
	_, knowsZero := f.symbols["0"]
	lacksBits := IsCustom(f.puzzle) && f.walls() && !knowsOne && !knowsZero
	if lacksBits && !hasSymbols {
		f.symbols["0"], f.symbols["1"] = family.Meaning{}, family.Meaning{Value: puzzle.Wall}
		f.assume(t("0 was taken for an open cell, and 1 for a wall.", "0은 빈 칸으로, 1은 벽으로 읽었습니다."))
	}
}

// LooksLikeWalls reports whether a board of numbers is 0 and 1, with at most a stray 2.
func LooksLikeWalls(b *puzzle.Board) bool {
	var counts [3]int
	for _, value := range b.Cells {
		if b.Puzzle.Look == puzzle.Walls || value > 2 {
			return false
		}
		counts[value]++
	}
	return min(counts[0], counts[1]+counts[2]) > 0 && 7*counts[2] <= counts[0]+counts[1]
}

// applySettings gives a board what its tag or its list's argument says, and returns their keys.
func (f *familyFitter) applySettings(b *puzzle.Board, line int) map[string]bool {
	spelled := map[string]bool{"start": f.setup.Start != nil, "goal": f.setup.Goal != nil}
	b.Start, b.Goal = *cmp.Or(f.setup.Start, &b.Start), *cmp.Or(f.setup.Goal, &b.Goal)
	if f.param != "" && f.hasParam() {
		b.Params[0], spelled[b.Puzzle.Params[0].ID] = scan.Whole(f.param), true
		if b.Params[0] < 0 {
			f.refuse(line, t("%s: %s", "%s: %s").With(b.Puzzle.Params[0].Name, scan.Damage(f.param)))
		}
	}
	if f.tag == nil || f.tag.Puzzle == family.CustomID {
		return spelled
	}
	for i, setting := range puzzle.Settings(b) {
		spelled[setting.Key] = f.applyTagged(b, f.tag, i, setting)
	}
	for word := range strings.FieldsSeq(f.tag.Words()) {
		key, _, assigns := strings.Cut(word, "=")
		if assigns && key != "" && !spelled[key] {
			f.refuse(f.tag.Line, t("%.40q is no setting of %q; other rules need the tag “pathpad custom:”",
				"%.40q은(는) %q의 설정이 아닙니다. 다른 규칙을 쓰려면 “pathpad custom:” 태그가 필요합니다").With(key, f.puzzle.ID))
		}
	}
	return spelled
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
