package solver

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/fit"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
	"github.com/pathpad/pathpad/solver/internal/strict"
)

// MaxText is the most bytes that Read and ReadCells take.
const MaxText = scan.MaxText

// ErrNoBoard is the *Error for a text in which nothing looks like a board, sound or damaged.
var ErrNoBoard = puzzle.ErrNoBoard

var errEmpty = &Error{Cause: puzzle.T("the text is empty: it holds no board", "텍스트가 비어 있어 보드가 없습니다")}

// Reading is what a text holds, taken as boards of one puzzle.
type Reading struct {
	Puzzle *Puzzle
	// Boards holds at least one board, and each passes Board.Check.
	Boards []*Board
	// Title is set only by a board file.
	Title string
	// Named is true where the text names its puzzle, as a board file or a tag line does.
	Named bool
	// Summary says what was read, and ends with Assumed.
	Summary Text
	// Assumed says what the text left open, and how that was settled. It is usually empty.
	Assumed Text
	// Skipped says what was passed over and on which lines. A long list is cut,
	// and then ends with a count of the rest.
	Skipped []Text
}

// Read finds all the boards in a text: a judge's input, nested lists in source
// code, rows of numbers, a drawing, a sheet, or anything that Write returns. It
// never pads, drops or rounds a cell, and one damaged board fails the whole
// text, with an *Error. A text that only its owner can settle gives a *Doubt.
// Time and memory are linear in the text and its boards.
//
// Given a puzzle, it returns one Reading. Under custom rules, the words of a tag
// line take the place of the puzzle's own. Given nil, it reads a text that names
// its puzzle as that one's. Any other it tries on the three Puzzles, and returns
// one Reading for each that fits equally well. Fits tries every problem.
func Read(text string, p *Puzzle) ([]Reading, error) {
	if len(text) <= MaxText && boardfile.Is(text) {
		return only(readFile(text, p))
	}
	if len(text) <= MaxText && p != nil {
		result, ok := readStrictly(text, p)
		if ok {
			return only(fittedReading(result), nil)
		}
	}
	s, err := scanText(text)
	if err != nil {
		return nil, err
	}
	named := s.named()
	switch {
	case p == nil && named == nil:
		return readAny(s)
	case p == nil:
		p = named
	case named != nil && !fit.Takes(p, named):
		return nil, s.refuseAsOthers(named, p)
	}
	reading, _, err := settle(s.fitting(p, nil))
	if err == nil {
		err = doubtOwner(text, reading)
	}
	return only(reading, err)
}

// scanned is a text with its blocks. Drawings are looked for only once a puzzle needs them.
type scanned struct {
	fit.Source
	text string
}

func scanText(text string) (*scanned, error) {
	doc, err := scan.Scan(text)
	if err == nil && isEmpty(text) {
		err = errEmpty
	}
	return &scanned{fit.Source{Numbers: doc}, text}, err
}

// named returns the puzzle of the text's tag line, or nil.
func (s *scanned) named() *Puzzle {
	if s.Numbers.Tag == nil {
		return nil
	}
	return Lookup(s.Numbers.Tag.Puzzle)
}

// refuseAsOthers says whose board a text is, or if it is damaged as well, where.
func (s *scanned) refuseAsOthers(named, chosen *Puzzle) error {
	_, damage := s.fitting(named, nil)(0)
	if damage != nil && grid.Of(named) != nil {
		return damage
	}
	return fit.OtherPuzzle(s.Numbers.Tag.Line, named.ID, chosen)
}

func (s *scanned) fitting(p *Puzzle, legend fit.Legend) fitting {
	return func(way fit.Way) (result fit.Result, err error) {
		if grid.Of(p) == nil && legend == nil {
			return fit.Read(s.Numbers, p, way)
		}
		if s.Drawings == nil {
			s.Drawings, err = scan.Drawings(s.text)
		}
		if err != nil {
			return result, err
		}
		return fit.ReadFamily(s.Source, p, legend, way)
	}
}

func only(reading Reading, err error) ([]Reading, error) {
	if err != nil {
		return nil, err
	}
	return []Reading{reading}, nil
}

func isEmpty(text string) bool { return strings.TrimLeft(text, " \t\r\n\uFEFF") == "" }

// readAny reads for the puzzles with the strongest claim.
func readAny(s *scanned) (readings []Reading, err error) {
	strongest := fit.Claim(-1)
	for _, p := range puzzles {
		reading, result, readErr := settle(s.fitting(p, nil))
		exact, isJudgeInput := readStrictly(s.text, p)
		if isJudgeInput {
			reading, result, readErr = fittedReading(exact), exact, nil
		}
		claim := fit.ClaimOf(s.Numbers, p, result)
		if claim > strongest {
			strongest, readings, err = claim, nil, nil
		}
		switch {
		case claim < strongest:
		case readErr == nil:
			readings = append(readings, reading)
		case err == nil:
			err = readErr
		}
	}
	if readings == nil {
		return nil, err
	}
	return readings, nil
}

func readFile(text string, want *Puzzle) (Reading, error) {
	file, err := boardfile.Read(text, Lookup)
	if err != nil {
		return Reading{}, err
	}
	reading := newReading(file.Boards, puzzle.T("a board file", "보드 파일"))
	if want != nil && !fit.Takes(want, reading.Puzzle) {
		return Reading{}, fit.OtherPuzzle(0, reading.Puzzle.ID, want)
	}
	reading.Title, reading.Named, reading.Skipped = file.Title, true, file.Skipped
	return reading, nil
}

var sources = map[fit.Form]Text{
	fit.BareRows:  puzzle.T("rows with no size line", "크기 표시가 없는 표"),
	fit.SizedRows: puzzle.T("rows below a size line", "크기 줄이 있는 행"),
	fit.List:      puzzle.T("a nested list", "2차원 배열"),
	fit.Stream:    puzzle.T("a size and its numbers", "크기와 그 뒤의 숫자"),
	fit.Judge:     puzzle.T("test input", "채점 입력"),
	fit.Tagged:    puzzle.T("Pathpad's own export", "Pathpad에서 내보낸 텍스트"),
}

func readStrictly(text string, p *Puzzle) (result fit.Result, ok bool) {
	boards := strict.Read(text, p)
	form := fit.Judge
	if fit.IsCustom(p) {
		form = fit.Tagged
	}
	return fit.Result{Boards: boards, Form: form}, boards != nil
}

func fittedReading(result fit.Result) Reading {
	reading := newReading(result.Boards, sources[result.Form])
	reading.Named, reading.Skipped = result.Form == fit.Tagged, result.Skipped
	reading.assume(result.Assumed)
	return reading
}

func newReading(boards []*Board, source Text) Reading {
	first := boards[0]
	name := first.Puzzle.Name
	summary := puzzle.T("%s: read %d boards from %s.", "%s: %[3]s에서 보드 %[2]d개를 읽었습니다.").With(name, len(boards), source)
	if len(boards) == 1 {
		summary = puzzle.T("%s: read one %d×%d board from %s.", "%s: %[4]s에서 %[2]d×%[3]d 보드를 읽었습니다.").With(name, first.Rows, first.Cols, source)
	}
	return Reading{Puzzle: first.Puzzle, Boards: boards, Summary: summary}
}

func (r *Reading) assume(sentence Text) {
	r.Summary, r.Assumed = fit.Join(r.Summary, sentence, " "), fit.Join(r.Assumed, sentence, " ")
}

// ReadCells reads a bare rectangle of a puzzle's cells, row after row, as a
// spreadsheet copies it. Every line is a row, so there is no size line, and a
// single cell will do. A tile is its Symbol, or its judge's. An empty cell is
// refused, unless only walls are marked.
func ReadCells(text string, p *Puzzle) (rows, cols int, cells []uint16, err error) {
	scanned, err := scan.Cells(text)
	if err != nil {
		return 0, 0, nil, err
	}
	if len(scanned) == 0 {
		return 0, 0, nil, errEmpty
	}
	b, err := fit.Cells(scanned, p)
	if err != nil {
		return 0, 0, nil, err
	}
	return b.Rows, b.Cols, b.Cells, nil
}
