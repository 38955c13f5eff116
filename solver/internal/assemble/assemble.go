// Package assemble makes a puzzle's boards of the rows that scan found. It
// first plans every board from its shape alone, so that nothing is allocated
// for a text that breaks a limit, and then builds them.
package assemble

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

var t = puzzle.T

// Claim says how strongly a text's form points to a puzzle, whether or not
// its boards turn out sound.
type Claim int

const (
	noClaim  Claim = iota
	fits           // a grid that the puzzle's cells could be
	begins         // it opens as the judge's input does
	countsUp       // the judge's numbers, with other line breaks
	ownForm        // the judge's input, or a form that only such a puzzle has
	named          // a tag names the puzzle
)

// Plan is what a text holds for one puzzle, before any board is built.
type Plan struct {
	Puzzle *puzzle.Puzzle
	Claim  Claim

	doc    *scan.Doc
	input  puzzle.Input
	boards []planned
	total  puzzle.Total
	notes  notes
	err    error
	// owed is what remains of a count of cases whose block ended early.
	owed owedCases
	// form gathers the forms seen, for the summary.
	form form
}

// planned is a board of a known size, and where its content is.
type planned struct {
	rows, cols int
	line       int
	// body is the row that the cells begin on or, if streamed, the index of the
	// head's first value.
	body     int
	streamed bool
	packed   bool
	// indent is how many values to leave out of each row: its number.
	indent int
	tag    *scan.Tag
}

// New plans the boards of a puzzle.
func New(doc *scan.Doc, p *puzzle.Puzzle) *Plan {
	pl := &Plan{Puzzle: p, doc: doc, input: puzzle.LogicOf(p).Input}
	onlyAsides := true
	for _, b := range doc.Blocks {
		onlyAsides = onlyAsides && b.Aside
		pl.claimBlock(b)
	}
	for _, b := range doc.Blocks {
		if b.Aside && (!onlyAsides || doc.Code) {
			pl.aside(b)
		} else if pl.err = pl.block(b); pl.err != nil {
			return pl
		}
	}
	if pl.err = pl.owed.settled(); pl.err == nil && len(pl.boards) == 0 {
		pl.err = pl.noBoard()
	}
	return pl
}

func (pl *Plan) claim(c Claim) { pl.Claim = max(pl.Claim, c) }

// claimBlock weighs a block before any is read, since the first fault ends the reading.
func (pl *Plan) claimBlock(b scan.Block) {
	switch {
	case b.Tag != nil:
		if b.Tag.Puzzle == pl.Puzzle.ID {
			pl.claim(named)
		}
	case b.Kind != scan.Lines && !b.Aside && pl.gridIsBoard():
		pl.claimGrid(b.From, b.To, pl.input.Head == 0)
	}
}

// claimGrid weighs the rows of a grid, which may be in the puzzle's own form.
func (pl *Plan) claimGrid(from, to int, own bool) {
	first := pl.doc.Row(from)
	drawn := first.Separator == scan.Drawn
	switch {
	case pl.Claim >= ownForm:
	case drawn && !pl.walls(), !pl.mostlyFits(from, to):
	case own || drawn:
		pl.claim(ownForm)
	default:
		pl.claim(fits)
	}
}

// mostlyFits reports whether rows are the puzzle's cells, but for a slip or two.
func (pl *Plan) mostlyFits(from, to int) bool {
	if !pl.walls() {
		return true
	}
	first, end := pl.doc.Row(from).First, pl.doc.Row(to-1).End()
	end = min(end, first+4096)
	over, blank := 0, false
	for i := first; i < end; i++ {
		n, _ := pl.doc.Number(i)
		if n > pl.Puzzle.MaxCell {
			over++
		}
		blank = blank || n == 0
	}
	return over == 0 || blank && 8*over <= end-first
}

func (pl *Plan) walls() bool { return pl.Puzzle.Look == puzzle.Walls }

// gridIsBoard reports whether cells alone make a board of this puzzle.
func (pl *Plan) gridIsBoard() bool { return pl.input.Open == nil }

func (pl *Plan) block(b scan.Block) error {
	switch {
	case b.Fault != nil:
		return b.Fault
	case b.Tag != nil:
		return pl.tagged(b)
	case b.Kind == scan.Lines:
		return (&lines{Plan: pl, Block: b}).read()
	case !pl.gridIsBoard():
		return pl.notJudgeInput(pl.doc.Row(b.From).Line)
	}
	pl.form |= listed
	pl.claimGrid(b.From, b.To, pl.input.Head == 0)
	return pl.pieces(b.From, b.To, false)
}

// aside passes a block over, unless it is exactly the judge's input.
func (pl *Plan) aside(b scan.Block) {
	if b.Kind == scan.Lines && !b.Output && pl.input.Head > 0 {
		before := *pl
		if (&lines{Plan: pl, Block: b}).read() == nil && len(pl.boards) > len(before.boards) && pl.form&unsized == before.form&unsized {
			return
		}
		*pl = before
	}
	first := pl.doc.Row(b.From)
	what := t("numbers that are not a board", "보드가 아닌 숫자")
	if b.Kind != scan.Lines {
		what = t("a list that is not a board", "보드가 아닌 목록")
	}
	pl.notes.add(first.Line, pl.doc.Row(b.To-1).Line, what, pl.doc, first)
}

func (pl *Plan) tagged(b scan.Block) error {
	if b.Tag.Puzzle != pl.Puzzle.ID {
		return OtherPuzzle(b.Tag.Line, b.Tag.Puzzle, pl.Puzzle)
	}
	// Only a grid follows a tag, so text below it is all that can be left out.
	to := b.To
	for to > b.From+1 && pl.doc.Row(to-1).Suspect && !pl.resembles(to-1, to-2) {
		to--
		pl.skipRow(to)
	}
	if err := pl.grid(b.From, to, false); err != nil {
		return err
	}
	pl.form |= tagged
	pl.boards[len(pl.boards)-1].tag = b.Tag
	return nil
}

// OtherPuzzle is the fault of a text that names another puzzle than the one wanted.
func OtherPuzzle(line int, id string, want *puzzle.Puzzle) error {
	return fault(line, t("this board is for the puzzle %.40q, not %q", "%.40q 퍼즐의 보드입니다. 읽으려는 퍼즐: %q").With(id, want.ID))
}

func (pl *Plan) add(board planned) error {
	if err := pl.total.Add(board.rows, board.cols); err != nil {
		return puzzle.OnLine(board.line, err)
	}
	pl.boards = append(pl.boards, board)
	return nil
}

func fault(line int, cause puzzle.Text) error { return &puzzle.Error{Line: line, Cause: cause} }

func (pl *Plan) noBoard() error {
	if len(pl.doc.Blocks) == 0 && pl.doc.PassedCount == 0 {
		return fault(0, t("the text is empty: it holds no board", "텍스트가 비어 있어 보드가 없습니다"))
	}
	line := 0
	if len(pl.doc.Passed) > 0 {
		line = pl.doc.Passed[0].From
	}
	return fault(line, t("no board was found: expected the judge's input, a nested list or rows of numbers",
		"보드를 찾지 못했습니다. 채점 입력, 중첩 목록, 숫자로 된 행 가운데 하나가 필요합니다"))
}

func (pl *Plan) notJudgeInput(line int) error {
	return fault(line, t("a case of this puzzle begins with %d numbers, such as “%s”; cells alone do not make its board",
		"이 퍼즐의 입력은 숫자 %d개(예: “%s”)로 시작해야 합니다. 칸의 값만으로는 보드를 만들 수 없습니다").With(pl.input.Head, pl.sampleHead()))
}

func (pl *Plan) sampleHead() string {
	head, _, _ := strings.Cut(string(pl.input.Append(nil, pl.Puzzle.Examples[0].Board())), "\n")
	return head
}
