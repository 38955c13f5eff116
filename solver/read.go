package solver

import (
	"github.com/pathpad/pathpad/solver/internal/assemble"
	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// MaxText is the most bytes that Read and ReadCells take.
const MaxText = scan.MaxText

// Reading is what a text holds, taken as boards of one puzzle.
type Reading struct {
	Puzzle *Puzzle
	// Boards holds at least one board, and each passes Board.Check.
	Boards []*Board
	// Title is set only by a board file.
	Title string
	// Summary says what was read, in one sentence.
	Summary Text
	// Skipped says what was passed over and on which lines. A long list is cut,
	// and then ends with a count of the rest.
	Skipped []Text
}

// Read finds all the boards in a text: a judge's input, nested lists in source
// code, rows of numbers, a drawing, CSV, or anything that Write returns. It
// never pads, drops or rounds a cell, and one damaged board fails the whole
// text, with an *Error. Time and memory are linear in the text and its boards.
//
// Given a puzzle, it returns one Reading. Given nil, it works the puzzle out,
// and returns one Reading for each that fits equally well, for the user to
// choose from.
func Read(text string, p *Puzzle) ([]Reading, error) {
	if len(text) <= MaxText && boardfile.Is(text) {
		return readFile(text, p)
	}
	doc, err := scan.Scan(text)
	if err != nil {
		return nil, err
	}
	var readings []Reading
	var firstErr error
	for _, plan := range likeliest(doc, p) {
		boards, err := plan.Build()
		if err == nil {
			readings = append(readings, Reading{
				Puzzle: plan.Puzzle, Boards: boards, Summary: summary(boards, plan.Source()), Skipped: plan.Skipped(),
			})
		} else if firstErr == nil {
			firstErr = err
		}
	}
	if readings == nil {
		return nil, firstErr
	}
	return readings, nil
}

// likeliest plans the boards of p or, if it is nil, of the puzzles with the
// strongest claim. So a damaged board is refused, not taken for another puzzle's.
func likeliest(doc *scan.Doc, p *Puzzle) (best []*assemble.Plan) {
	if p != nil {
		return []*assemble.Plan{assemble.New(doc, p)}
	}
	for _, p := range puzzles {
		switch plan := assemble.New(doc, p); {
		case best == nil || plan.Claim > best[0].Claim:
			best = []*assemble.Plan{plan}
		case plan.Claim == best[0].Claim:
			best = append(best, plan)
		}
	}
	return best
}

func readFile(text string, want *Puzzle) ([]Reading, error) {
	file, err := boardfile.Read(text, Lookup)
	if err != nil {
		return nil, err
	}
	p := file.Boards[0].Puzzle
	if want != nil && want != p {
		return nil, assemble.OtherPuzzle(0, p.ID, want)
	}
	source := puzzle.T("a board file", "보드 파일")
	return []Reading{{Puzzle: p, Boards: file.Boards, Title: file.Title, Summary: summary(file.Boards, source), Skipped: file.Skipped}}, nil
}

func summary(boards []*Board, source Text) Text {
	if b := boards[0]; len(boards) == 1 {
		return puzzle.T("%s: read one %d×%d board from %s.", "%s: %[4]s에서 %[2]d×%[3]d 보드를 읽었습니다.").With(b.Puzzle.Name, b.Rows, b.Cols, source)
	}
	return puzzle.T("%s: read %d boards from %s.", "%s: %[3]s에서 보드 %[2]d개를 읽었습니다.").With(boards[0].Puzzle.Name, len(boards), source)
}

// ReadCells reads a bare rectangle of a puzzle's cells, row after row, as a
// spreadsheet copies it. Every line is a row, so there is no size line, and a
// single cell will do. An empty cell is refused.
func ReadCells(text string, p *Puzzle) (rows, cols int, cells []uint16, err error) {
	doc, err := scan.Cells(text)
	if err != nil {
		return 0, 0, nil, err
	}
	return assemble.Cells(doc, p)
}
