// Package boardfile reads and writes Pathpad's own board file, which holds
// everything about its boards. app/docs/formats.md describes it.
package boardfile

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const (
	magic   = "pathpad board file"
	version = 1
)

var t = puzzle.T

// Write returns the file for valid boards of one puzzle.
func Write(title string, boards []*puzzle.Board) string {
	text := puzzle.AppendLine([]byte(magic+" "), version)
	text = append(text, "puzzle "+boards[0].Puzzle.ID+"\n"...)
	if title != "" {
		text = append(text, "title "+strconv.Quote(title)+"\n"...)
	}
	for _, b := range boards {
		text = puzzle.AppendLine(append(text, "\nboard "...), b.Rows, b.Cols)
		for _, s := range puzzle.Settings(b) {
			text = puzzle.AppendLine(append(text, s.Key+" "...), s.Values...)
		}
		text = puzzle.AppendRows(text, b, "", " ", "\n")
	}
	return string(append(text, "\nend\n"...))
}

// File is what a board file holds.
type File struct {
	Title  string
	Boards []*puzzle.Board
	// Skipped tells of any text above the file.
	Skipped []puzzle.Text
}

// maxPreamble is how far into a text a file may begin, as when it is pasted
// below a message.
const maxPreamble = 4096

// Is reports whether a text is meant as a board file, whole or not.
func Is(text string) bool {
	r := reader{rest: text[:min(len(text), maxPreamble)]}
	return r.firstLine() != ""
}

func (r *reader) firstLine() string {
	line := r.next()
	for line != "" && !strings.HasPrefix(line, magic) {
		line, r.preamble = r.next(), true
	}
	return line
}

// Read returns the boards of a file, or a *puzzle.Error for its first fault.
func Read(text string, lookup func(id string) *puzzle.Puzzle) (File, error) {
	r := reader{rest: text}
	file, err := r.file(lookup)
	if err != nil {
		return File{}, puzzle.OnLine(r.line, err)
	}
	return file, nil
}

type reader struct {
	rest     string
	line     int
	total    puzzle.Total
	preamble bool
}

// next returns the next line that is neither blank nor a code fence, or "".
func (r *reader) next() string {
	for r.rest != "" {
		line := r.rest
		r.rest = ""
		end := strings.IndexAny(line, "\r\n")
		if end >= 0 {
			line, r.rest = line[:end], strings.TrimPrefix(strings.TrimPrefix(line[end:], "\r"), "\n")
		}
		r.line++
		line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
		if line != "" && !strings.HasPrefix(line, "```") {
			// Web pages swap spaces for no-break ones; a title's own are escaped.
			return strings.ReplaceAll(line, "\u00a0", " ")
		}
	}
	return ""
}

func (r *reader) file(lookup func(string) *puzzle.Puzzle) (file File, err error) {
	v, err := numbers(r.firstLine(), magic, 1)
	if err != nil {
		return file, err
	}
	if r.preamble {
		file.Skipped = append(file.Skipped, t("all above line %d, where the board file begins", "보드 파일이 시작되는 %d번째 줄보다 위의 내용").With(r.line))
	}
	if v[0] > version {
		return file, &puzzle.Error{Cause: t("this board file is from a newer Pathpad (format %d); update Pathpad to open it",
			"더 새로운 Pathpad에서 만든 보드 파일입니다(형식 %d). Pathpad를 업데이트해 주세요").With(v[0])}
	}
	line := r.next()
	id, ok := strings.CutPrefix(line, "puzzle ")
	if !ok || v[0] != version {
		return file, expected(line, "puzzle …")
	}
	p := lookup(id)
	if p == nil {
		return file, &puzzle.Error{Cause: t("this Pathpad has no puzzle named %.40q", "이 Pathpad에 없는 퍼즐입니다: %.40q").With(id)}
	}
	line = r.next()
	if quoted, ok := strings.CutPrefix(line, "title "); ok {
		file.Title, err = strconv.Unquote(quoted)
		if err != nil {
			return file, expected(line, `title "…"`)
		}
		line = r.next()
	}
	for ; line != "end" || file.Boards == nil; line = r.next() {
		b, err := r.board(p, line)
		if err != nil {
			return file, err
		}
		file.Boards = append(file.Boards, b)
	}
	if r.next() != "" {
		return file, &puzzle.Error{Cause: t("text follows the end of the board file", "보드 파일이 끝난 뒤에 내용이 더 있습니다")}
	}
	return file, nil
}

func (r *reader) board(p *puzzle.Puzzle, line string) (*puzzle.Board, error) {
	size, err := numbers(line, "board", 2)
	if err != nil {
		return nil, err
	}
	if err := r.total.Add(size[0], size[1]); err != nil {
		return nil, err
	}
	first := r.line
	b := puzzle.NewBoard(p, size[0], size[1])
	for i, s := range puzzle.Settings(b) {
		values, err := numbers(r.next(), s.Key, len(s.Values))
		if err != nil {
			return nil, err
		}
		puzzle.Apply(b, i, values)
	}
	for row := range b.Rows {
		line := r.next()
		if !readRow(line, b.Cells[row*b.Cols:][:b.Cols], p.MaxCell) {
			return nil, expected(line, t("a row of %d numbers from 0 to %d", "숫자 %d개(0~%d)로 된 행").With(b.Cols, p.MaxCell))
		}
	}
	return b, puzzle.OnLine(first, b.Check())
}

func readRow(line string, cells []uint16, most int) bool {
	n := 0
	for field := range strings.FieldsSeq(line) {
		v, err := strconv.Atoi(field)
		if err != nil || v < 0 || v > most || n == len(cells) {
			return false
		}
		cells[n] = uint16(v)
		n++
	}
	return n == len(cells)
}

// numbers reads a line that is a key and count numbers.
func numbers(line, key string, count int) (values []int, err error) {
	rest, ok := strings.CutPrefix(line, key+" ")
	for field := range strings.FieldsSeq(rest) {
		v, err := strconv.ParseInt(field, 10, 32)
		ok = ok && err == nil && len(values) < count
		if !ok {
			break
		}
		values = append(values, int(v))
	}
	if !ok || len(values) != count {
		return nil, expected(line, key+strings.Repeat(" N", count))
	}
	return values, nil
}

// expected words a fault; want is a string or a puzzle.Text.
func expected(line string, want any) error {
	if line == "" {
		return &puzzle.Error{Cause: t("the board file is cut short", "보드 파일이 중간에 잘렸습니다")}
	}
	return &puzzle.Error{Cause: t("the board file is damaged: expected “%s”", "보드 파일이 손상되었습니다. 있어야 할 내용: “%s”").With(want)}
}
