package solver

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/fit"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Form is a way of writing boards as text.
type Form string

// The forms that Write produces and Read takes back.
const (
	Judge      Form = "judge" // the original judge's input
	Python     Form = "python"
	JavaScript Form = "javascript"
	Java       Form = "java"
	Cpp        Form = "cpp"
	CSV        Form = "csv"
	File       Form = "file" // Pathpad's own board file, named *.pathpad
)

// Write returns one or more boards of one puzzle as text. Lost is empty if Read
// takes it back as the same boards. Otherwise it names what the form cannot
// hold, and says so if Read will refuse what is left. Only File holds the title.
func Write(form Form, title string, boards ...*Board) (text string, lost []Text, err error) {
	if len(boards) == 0 {
		return "", nil, &Error{Cause: puzzle.T("there is no board to write", "내보낼 보드가 없습니다")}
	}
	for _, b := range boards {
		if err := b.Check(); err != nil {
			return "", nil, err
		}
		if b.Puzzle != boards[0].Puzzle {
			return "", nil, &Error{Cause: puzzle.T("one text holds boards of one puzzle only",
				"한 텍스트에는 한 퍼즐의 보드만 담을 수 있습니다")}
		}
	}
	inFamily := grid.Of(boards[0].Puzzle) != nil
	switch {
	case form == Judge && inFamily:
		text, lost = writeFamilyJudge(boards)
		return text, lost, nil
	case form == Judge:
		text, lost = writeJudge(boards)
		return text, lost, nil
	case form == CSV && inFamily:
		return writeFamilyCSV(boards), nil, nil
	case form == CSV:
		return writeCSV(boards), nil, nil
	case form == File:
		return boardfile.Write(title, boards), nil, nil
	}
	lang, ok := languages[form]
	if !ok {
		return "", nil, &Error{Cause: puzzle.T("%q is not a form of text", "알 수 없는 형식입니다: %q").With(string(form))}
	}
	return lang.write(boards), nil, nil
}

func writeJudge(boards []*Board) (string, []Text) {
	p := boards[0].Puzzle
	input := puzzle.LogicOf(p).Input
	var text []byte
	var lost []Text
	seen := map[Text]bool{}
	if p.MaxCases > 1 {
		text = puzzle.AppendLine(text, len(boards))
	}
	for i, b := range boards {
		if i > 0 && p.MaxCases <= 1 && input.Head > 0 {
			text = append(text, '\n')
		}
		start := len(text)
		text = input.Append(text, b)
		for _, note := range losses(b, text[start:]) {
			if !seen[note] {
				seen[note], lost = true, append(lost, note)
			}
		}
	}
	return string(text), lost
}

// losses tells which settings a board's written case does not give back, and
// whether it is a board at all without them.
func losses(b *Board, written []byte) (lost []Text) {
	back := readBack(b, written)
	held := puzzle.Settings(back)
	for i, s := range puzzle.Settings(b) {
		if !slices.Equal(s.Values, held[i].Values) {
			lost = append(lost, lostSetting(s))
		}
	}
	if lost == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*Error](back.Check()); ok {
		lost = append(lost, puzzle.T("So this text does not read back as a board (%s); any other form does.",
			"그래서 이 텍스트는 보드로 다시 읽을 수 없습니다(%s). 다른 형식을 써 주세요.").With(refusal.Cause))
	}
	return lost
}

func lostSetting(s puzzle.Setting) Text {
	return puzzle.T("The problem's input format does not hold this setting: %s, %s.", "채점 형식에는 이 설정이 담기지 않습니다: %s %s").With(s.Name, s.Shown())
}

// readBack returns a board's cells with the settings that the head of its written case gives.
func readBack(b *Board, written []byte) *Board {
	input := puzzle.LogicOf(b.Puzzle).Input
	back := puzzle.NewBoard(b.Puzzle, b.Rows, b.Cols)
	back.Cells = b.Cells
	if input.Open == nil {
		return back
	}
	var head []int
	for field := range bytes.FieldsSeq(written) {
		n, _ := strconv.Atoi(string(field))
		head = append(head, n)
		if len(head) == input.Head {
			break
		}
	}
	_ = input.Open(back, head) // a setting that it refuses stays unset, and so is told as lost
	return back
}

// spelledOut lists the settings that a grid of the board's cells must come with.
func spelledOut(b *Board) (settings []puzzle.Setting) {
	if grid.Of(b.Puzzle) != nil {
		return newLosslessPen(b).settings()
	}
	all := puzzle.LogicOf(b.Puzzle).Input.Open != nil
	for _, s := range puzzle.Settings(b) {
		if all || !s.Usual {
			settings = append(settings, s)
		}
	}
	return settings
}

// writeCSV gives the bare cells where they read back as the board, and
// otherwise puts one comment row above them.
func writeCSV(boards []*Board) string {
	var text []byte
	for _, b := range boards {
		settings := spelledOut(b)
		cells := puzzle.AppendRows(nil, b, "", ",", "\n")
		if len(settings) > 0 || len(boards) > 1 || !readsBackPlainly(string(cells), b) {
			text = appendTagRow(text, b, settings)
		}
		text = append(text, cells...)
	}
	return string(text)
}

func appendTagRow(dst []byte, b *Board, settings []puzzle.Setting) []byte {
	dst = append(dst, "# "+tagOf(b)...)
	for _, s := range settings {
		dst = append(dst, " "+s.Key+"="+s.Join(":")...)
	}
	return append(dst, '\n')
}

// tagOf names a board's puzzle, or spells its custom rules.
func tagOf(b *Board) string {
	if fit.IsCustom(b.Puzzle) {
		return "pathpad " + grid.CustomID + ": " + Words(b)
	}
	return "pathpad " + b.Puzzle.ID + ":"
}

// readsBackPlainly is false where the first cells could pass for a size, a header or row numbers.
func readsBackPlainly(cells string, b *Board) bool {
	readings, err := Read(cells, b.Puzzle)
	return err == nil && b.Cols > 1 && readings[0].Assumed == (Text{}) && readings[0].Boards[0].Equal(b)
}

// language holds the formats of a language's declarations. Each takes a name,
// and all but grid and strings a value.
type language struct {
	comment, number, pair           string
	grid, strings, row, rowEnd, end string
}

var languages = map[Form]language{
	Python:     {"#", "%s = %s", "%s = (%s)", "%s = [", "%s = [", "[", "]", "]"},
	JavaScript: {"//", "const %s = %s;", "const %s = [%s];", "const %s = [", "const %s = [", "[", "]", "];"},
	Java:       {"//", "int %s = %s;", "int[] %s = {%s};", "int[][] %s = {", "String[] %s = {", "{", "}", "};"},
	Cpp:        {"//", "int %s = %s;", "pair<int, int> %s = {%s};", "vector<vector<int>> %s = {", "vector<string> %s = {", "{", "}", "};"},
}

func (l language) write(boards []*Board) string {
	var text []byte
	for i, b := range boards {
		suffix := ""
		if len(boards) > 1 {
			suffix = strconv.Itoa(i + 1)
		}
		if i > 0 {
			text = append(text, '\n')
		}
		var settings strings.Builder
		counting := ""
		for _, s := range spelledOut(b) {
			format := l.number
			if len(s.Values) == 2 {
				format = l.pair
				counting = fmt.Sprintf(" (row, column) from %d", b.Puzzle.Origin)
			}
			fmt.Fprintf(&settings, format+"\n", s.Key+suffix, s.Join(", "))
		}
		text = fmt.Appendf(text, "%s %s%s\n%s", l.comment, tagOf(b), counting, &settings)
		text = l.appendGrid(text, b, "board"+suffix)
		text = append(text, l.end+"\n"...)
	}
	return string(text)
}

func (l language) appendGrid(dst []byte, b *Board, name string) []byte {
	p := pen{board: b}
	if grid.Of(b.Puzzle) != nil {
		p = newLosslessPen(b)
	}
	if p.drawsStrings {
		return p.appendRows(fmt.Appendf(dst, l.strings+"\n", name), `    "`, "", "\",\n")
	}
	if b.Puzzle.MaxCell == puzzle.WallAmongNumbers {
		p.symbols[puzzle.WallAmongNumbers] = fit.WallInList
	}
	return p.appendRows(fmt.Appendf(dst, l.grid+"\n", name), "    "+l.row, ", ", l.rowEnd+",\n")
}
