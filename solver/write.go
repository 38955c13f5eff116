package solver

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/boardfile"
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

// Write returns one or more boards of one puzzle as text that Read takes back.
// Lost names what the form cannot hold of these boards, and is empty if they
// read back the same. Only File holds the title.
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
	switch form {
	case Judge:
		text, lost = writeJudge(boards)
		return text, lost, nil
	case CSV:
		return writeCSV(boards), nil, nil
	case File:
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
		for _, s := range notHeld(b, text[start:]) {
			note := puzzle.T("The judge's format does not hold this setting: %s, %s.",
				"채점 형식에는 이 설정이 담기지 않습니다: %s %s").With(s.Name, s.Shown())
			if !seen[note] {
				seen[note], lost = true, append(lost, note)
			}
		}
	}
	return string(text), lost
}

// notHeld lists the settings that the head of a board's written case does not give back.
func notHeld(b *Board, written []byte) (settings []puzzle.Setting) {
	input := puzzle.LogicOf(b.Puzzle).Input
	back := puzzle.NewBoard(b.Puzzle, b.Rows, b.Cols)
	if input.Open != nil {
		var head []int
		for field := range bytes.FieldsSeq(written) {
			n, _ := strconv.Atoi(string(field))
			if head = append(head, n); len(head) == input.Head {
				break
			}
		}
		if input.Open(back, head) != nil {
			return puzzle.Settings(b)
		}
	}
	held := puzzle.Settings(back)
	for i, s := range puzzle.Settings(b) {
		if !slices.Equal(s.Values, held[i].Values) {
			settings = append(settings, s)
		}
	}
	return settings
}

// spelledOut lists the settings that a grid of the board's cells must come with.
func spelledOut(b *Board) (settings []puzzle.Setting) {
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
		if len(settings) > 0 || len(boards) > 1 || needsSize(b) {
			text = append(text, "# pathpad "+b.Puzzle.ID+":"...)
			for _, s := range settings {
				text = append(text, " "+s.Key+"="+s.Join(":")...)
			}
			text = append(text, '\n')
		}
		text = puzzle.AppendRows(text, b, "", ",", "\n")
	}
	return string(text)
}

// needsSize reports whether bare rows could be taken for a size line and more.
func needsSize(b *Board) bool {
	return b.Cols == 1 || b.Cols == 2 && b.At(Cell{}) == b.Rows-1 && b.At(Cell{Col: 1}) == 2
}

// language holds the formats of a language's declarations. Each takes a name,
// and all but grid a value.
type language struct {
	comment, number, pair  string
	grid, row, rowEnd, end string
}

var languages = map[Form]language{
	Python:     {"#", "%s = %s", "%s = (%s)", "%s = [", "[", "]", "]"},
	JavaScript: {"//", "const %s = %s;", "const %s = [%s];", "const %s = [", "[", "]", "];"},
	Java:       {"//", "int %s = %s;", "int[] %s = {%s};", "int[][] %s = {", "{", "}", "};"},
	Cpp:        {"//", "int %s = %s;", "pair<int, int> %s = {%s};", "vector<vector<int>> %s = {", "{", "}", "};"},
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
		text = fmt.Appendf(text, "%s pathpad %s:%s\n%s", l.comment, b.Puzzle.ID, counting, &settings)
		text = fmt.Appendf(text, l.grid+"\n", "board"+suffix)
		text = puzzle.AppendRows(text, b, "    "+l.row, ", ", l.rowEnd+",\n")
		text = append(text, l.end+"\n"...)
	}
	return string(text)
}
