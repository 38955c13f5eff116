package solver

import (
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/fit"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// pen writes a board's cells in its judge's symbols.
type pen struct {
	board *Board
	// symbols spells the values that are not written as their number.
	symbols map[uint16]string
	// start and goal are the letters of the markers that are drawn among the cells, or zero.
	start, goal grid.Letter
	// spellsEnds is true where the markers should be drawn, but cannot be.
	spellsEnds bool
	// drawsStrings is true where code holds each row as a string.
	drawsStrings bool
}

func newPen(b *Board) pen {
	alphabet := grid.Of(b.Puzzle).Format.Alphabet(b.Puzzle)
	p := pen{board: b, symbols: map[uint16]string{}}
	p.start, p.goal = alphabet.Ends()
	p.drawsStrings = !alphabet.AllDigits() && b.Puzzle.MaxCell != puzzle.WallAmongNumbers
	for _, letter := range alphabet {
		if !letter.Start && !letter.Goal {
			p.symbols[letter.Value] = string(letter.Symbol)
		}
	}
	return p
}

// newLosslessPen draws the markers only where they read back as they are.
func newLosslessPen(b *Board) pen {
	p := newPen(b)
	swapsEnds := p.start.Goal && b.Index(b.Goal) < b.Index(b.Start)
	if swapsEnds || !p.hidesNothing() {
		p.start, p.goal, p.spellsEnds = grid.Letter{}, grid.Letter{}, true
	}
	return p
}

// settings lists what neither the pen nor the words of a tag line give.
func (p pen) settings() (settings []puzzle.Setting) {
	if fit.IsCustom(p.board.Puzzle) {
		return nil
	}
	drawn := map[string]bool{"start": p.start.Start, "goal": p.goal.Goal}
	for i, s := range puzzle.Settings(p.board) {
		isParam := i < len(p.board.Params)
		if isParam || p.spellsEnds || !s.Usual && !drawn[s.Key] {
			settings = append(settings, s)
		}
	}
	return settings
}

// writeFamilyCSV always names the problem, since its cells would suit many others.
func writeFamilyCSV(boards []*Board) string {
	var text []byte
	for _, b := range boards {
		p := newLosslessPen(b)
		text = p.appendRows(appendTagRow(text, b, p.settings()), "", ",", "\n")
	}
	return string(text)
}

// appendRows is puzzle.AppendRows in the pen's symbols.
func (p pen) appendRows(dst []byte, before, between, after string) []byte {
	for i, value := range p.board.Cells {
		at := puzzle.CellAt(p.board, i)
		if at.Col == 0 {
			dst = append(dst, before...)
		} else {
			dst = append(dst, between...)
		}
		dst = p.appendCell(dst, at, value)
		if at.Col == p.board.Cols-1 {
			dst = append(dst, after...)
		}
	}
	return dst
}

func (p pen) appendCell(dst []byte, at Cell, value uint16) []byte {
	symbol := p.symbols[value]
	switch {
	case p.start.Start && at == p.board.Start:
		return append(dst, p.start.Symbol)
	case p.goal.Goal && at == p.board.Goal:
		return append(dst, p.goal.Symbol)
	case symbol != "":
		return append(dst, symbol...)
	}
	return strconv.AppendUint(dst, uint64(value), 10)
}

// hidesNothing reports whether the drawn markers leave each other, and the cells below them, to be read.
func (p pen) hidesNothing() bool {
	b := p.board
	hidesStart := p.start.Start && b.At(b.Start) != int(p.start.Value)
	hidesGoal := p.goal.Goal && (b.At(b.Goal) != int(p.goal.Value) || b.Goal == b.Start)
	return !hidesStart && !hidesGoal
}

func writeFamilyJudge(boards []*Board) (string, []Text) {
	format := grid.Of(boards[0].Puzzle).Format
	var text []byte
	var lost []Text
	if format.Cases == grid.Counted {
		text = puzzle.AppendLine(text, len(boards))
	}
	for i, b := range boards {
		if i > 0 && format.Cases == grid.OneCase {
			text = append(text, '\n')
		}
		text = appendCase(text, b, format)
		for _, note := range familyLosses(b, format) {
			if !slices.Contains(lost, note) {
				lost = append(lost, note)
			}
		}
	}
	runsTogether := format.Head == "" && (format.Layout == grid.Packed || format.Layout == grid.StringList)
	if runsTogether && len(boards) > 1 {
		lost = append(lost, puzzle.T("The problem's input format holds one board, so several may not read back.",
			"채점 형식에는 보드가 하나만 담기므로, 여러 개는 다시 읽지 못할 수 있습니다."))
	}
	if format.Cases == grid.UntilZero {
		text = append(text, "0\n"...)
	}
	return string(text), lost
}

func appendCase(dst []byte, b *Board, format grid.Format) []byte {
	given, p := grid.GivenOf(b), newPen(b)
	for _, names := range grid.ParseHead(format.Head) {
		var numbers []int
		for _, name := range names {
			numbers = append(numbers, given.Get(name))
		}
		dst = puzzle.AppendLine(dst, numbers...)
	}
	if format.Layout == grid.Tagged {
		dst = append(dst, "# "+tagOf(b)+"\n"...)
	}
	switch {
	case format.Layout == grid.NoCells:
		return dst
	case format.Layout == grid.NumberList:
		dst = p.appendRows(append(dst, '['), "[", ",", "],")
	case format.Layout == grid.StringList:
		dst = p.appendRows(append(dst, '['), `"`, "", `",`)
	case format.Layout == grid.Spaced, format.Layout == grid.Tagged && b.Puzzle.Look != Walls:
		return p.appendRows(dst, "", " ", "\n")
	default:
		return p.appendRows(dst, "", "", "\n")
	}
	dst = append(dst[:len(dst)-1], "]\n"...)
	for _, param := range b.Params {
		dst = puzzle.AppendLine(dst, param)
	}
	return dst
}

// familyLosses tells what a board's written case does not give back.
func familyLosses(b *Board, format grid.Format) (lost []Text) {
	head, p := grid.ParseHead(format.Head), newPen(b)
	add := func(applies bool, loss Text) {
		if applies {
			lost = append(lost, loss)
		}
	}
	holds := map[string]bool{"start": p.start.Start || head.Has("SR"), "goal": p.goal.Goal || head.Has("GR")}
	for _, s := range puzzle.Settings(b)[len(b.Params):] {
		add(!s.Usual && !holds[s.Key] && format.Layout != grid.Tagged, lostSetting(s))
	}
	add(head.Has("N") && b.Rows != b.Cols, puzzle.T("The problem's input format holds only square boards.", "채점 형식에는 정사각형 보드만 담을 수 있습니다."))
	add(format.Layout == grid.NoCells && slices.Max(b.Cells) > 0, puzzle.T("The problem's input format holds no walls.", "채점 형식에는 벽이 담기지 않습니다."))
	add(!p.hidesNothing(), puzzle.T("The problem's input format draws the start and the goal among the cells, which hides what else is there.",
		"채점 형식은 출발점과 도착점을 칸에 그려 넣으므로, 그 칸에 있던 다른 내용은 담기지 않습니다."))
	return lost
}
