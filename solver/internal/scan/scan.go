package scan

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// MaxText is the most bytes that are scanned.
const MaxText = 64 << 20

const (
	maxDepth = 64
	// maxTextCells leaves room for size lines and row numbers beside the most cells.
	maxTextCells = puzzle.MaxCells + 1_000_000
	maxTextRows  = 6_000_000
)

var tooManyRows = t("the text holds more than 6,000,000 rows", "텍스트의 행이 6,000,000개를 넘습니다")

var tooTangled = t("the text is too tangled to read; paste the boards alone", "텍스트가 너무 복잡해 읽을 수 없습니다. 보드만 붙여넣어 주세요")

type scanner struct {
	Doc
	err error

	// The current line: its number, its bounds, and the comment mark that it begins with.
	line, lineStart, lineEnd int
	leader                   string
	commented                bool
	afterComma               bool // the line above ends with one
	depth                    int  // of the brackets that are open

	open *Block // the rows being gathered
	last *Row   // its last row that is not empty
	gap  Gap    // since the last row or held line
	// held is a line of words that the next row will show to be text or a damaged row.
	held *heldLine
	// What stands above the block to come.
	tag    *Tag
	above  string
	header *Row
	// noteEnd is the last line of the text being passed over, or 0 after a block.
	noteEnd int

	// listEnd is where the last list ended.
	listEnd int
	// readAhead counts the bytes that cursors passed, which tangled comments could make quadratic.
	readAhead int
	// strayRows maps a width to the first line that is one bracketed row of it.
	strayRows map[int]int
	// passed holds the names that are given to a call such as solution(…).
	passed map[string]bool
	// cells and rows are counted to refuse too many early.
	cells, rows int
}

// Scan finds the blocks of rows in a text, in time and memory linear in it.
func Scan(text string) (*Doc, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	for at := 0; at < len(s.text) && s.err == nil; at = s.lineEnd + 1 {
		s.enterLine(at)
		s.scanLine()
		s.line++
	}
	s.closeBlock()
	if s.err != nil {
		return nil, s.err
	}
	s.settleRoles()
	return &s.Doc, nil
}

// Cells scans a bare rectangle as a spreadsheet copies it: every line up to the
// last that is not empty is a row, whatever it holds.
func Cells(text string) (rows []*Row, err error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(strings.TrimRight(s.text, " \n")) {
		rows = append(rows, s.rowOf(strings.TrimSuffix(line, "\n")))
		s.count(rows[len(rows)-1])
		if s.err != nil {
			return nil, s.err
		}
		s.line++
	}
	return rows, nil
}

func newScanner(text string) (*scanner, error) {
	if len(text) > MaxText {
		return nil, &puzzle.Error{Cause: t("the text is larger than 64 MiB", "텍스트가 64 MiB보다 큽니다")}
	}
	if strings.Contains(text, "\x00") {
		return nil, &puzzle.Error{Cause: t("this is not a text file that Pathpad reads; save it as UTF-8 text or CSV, or copy its cells",
			"읽을 수 있는 텍스트 파일이 아닙니다. UTF-8 텍스트나 CSV로 저장하거나 칸을 복사해 주세요")}
	}
	return &scanner{Doc: Doc{text: normalize(text)}, line: 1, last: &Row{}, header: &Row{}, strayRows: map[int]int{}, passed: map[string]bool{}}, nil
}

func (s *scanner) fail(cause puzzle.Text) {
	if s.err == nil {
		s.err = fault(s.line, cause)
	}
}

func (s *scanner) enterLine(at int) {
	line, _, _ := strings.Cut(s.text[at:], "\n")
	s.lineStart, s.lineEnd = at, at+len(line)
}

// scanLine reads the current line, and any further lines that its lists run over.
func (s *scanner) scanLine() {
	line := s.text[s.lineStart:s.lineEnd]
	s.commented = false
	onlyNumbers := madeOf(line, digits+" \t,;") && !madeOf(line, " ")
	if onlyNumbers { // most lines of a large text
		s.addRow(s.rowOf(line))
		return
	}
	s.leader = leaderOf(line)
	if s.takeTag(line) {
		return
	}
	if line == "" {
		s.depth = 0 // so that the stray brackets of a long text do not add up
	}
	listsEnd, found := s.scanLists()
	switch {
	case s.err != nil:
	case found:
		s.passOver(s.text[listsEnd:s.lineEnd], s.line)
	default:
		s.scanRows(line)
	}
}

// scanLists adds the lists that begin on the current line, and returns where the last one ends.
func (s *scanner) scanLists() (end int, found bool) {
	end = s.lineStart
	for at := end; at < s.lineEnd && s.err == nil; at++ {
		if isCloser(s.text[at]) {
			s.depth = max(s.depth-1, 0)
		}
		if !isOpener(s.text[at]) {
			continue
		}
		l, ok := s.readList(at)
		if !ok {
			s.depth++
			s.checkDepth(0)
			continue
		}
		s.checkDepth(2) // the list's bracket and its row's
		s.addList(l, end, at)
		end, found = l.end.pos, true
		at = end - 1
	}
	return end, found
}

func (s *scanner) checkDepth(more int) {
	if s.depth+more > maxDepth {
		s.fail(t("brackets are nested more than %d deep", "괄호가 %d겹보다 깊습니다").With(maxDepth))
	}
}

func (s *scanner) count(row *Row) {
	s.rows++
	s.cells += row.Width()
	if row.Drawn && row.Width() == 1 {
		s.cells += len(row.Cell(0)) - 1
	}
	if s.cells > maxTextCells {
		s.fail(puzzle.TooManyCells)
	}
	if s.rows > maxTextRows {
		s.fail(tooManyRows)
	}
}

func (s *scanner) addBlock(block Block) {
	s.Blocks = append(s.Blocks, block)
	s.noteEnd = 0
	if len(s.Blocks) > puzzle.MaxBoards {
		s.fail(puzzle.TooManyBoards)
	}
}

// closeBlock ends the open block, and keeps it unless it is a stray number.
func (s *scanner) closeBlock() {
	s.releaseHeld()
	block := s.open
	s.open = nil
	switch {
	case block == nil, s.last.Width() == 0:
	case block.Tag == nil && len(block.Rows) == 1 && block.Rows[0].Lone():
		s.note(s.last.Cell(0), s.last.Line)
	default:
		s.addBlock(*block)
	}
	s.last = &Row{}
}

// passOver ends the open block at some text, and notes what the text says.
func (s *scanner) passOver(text string, line int) {
	s.closeBlock()
	if !hasAny(text, isWordByte) {
		return
	}
	if s.tag != nil && s.tag.collect(text, line) {
		return
	}
	s.Code = s.Code || isStatement(text)
	s.notePassed(text)
	s.above, s.header, s.gap = text, &Row{}, Adjacent
	s.note(text, line)
}

func (s *scanner) note(text string, line int) {
	if s.noteEnd > 0 && line <= s.noteEnd+2 {
		s.Skipped.extend(line)
	} else {
		s.Skipped.Add(line, line, t("text", "텍스트"), text)
	}
	s.noteEnd = line
}
