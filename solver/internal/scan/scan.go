package scan

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// MaxText is the most bytes that are scanned; a value's offset has room for no more.
const MaxText = 1 << offsetBits

const (
	maxDepth    = 64
	maxRuns     = 4 << 20
	maxPassages = 12
)

type scanner struct {
	*Doc
	line int
	// lineStart and lineEnd bound the current line, and leader is the comment
	// mark that it begins with.
	lineStart, lineEnd int
	leader             string
	err                *puzzle.Error

	open    *Block // the lines being gathered
	tag     *Tag   // the tag, and the last text, above the block to come
	heading string
	gap     Gap
	ruled   bool
	lastRow Style

	depth   int
	listEnd int
	// strayRows maps a width to the first line that is one bracketed row of it.
	strayRows map[int]int
	// cells counts what is sure to be cells, so that too many are refused early.
	cells int
	// effort counts bytes read ahead, which tangled comments could make quadratic.
	effort int
}

// Scan finds the blocks of rows in a text, in time and memory linear in it.
func Scan(text string) (*Doc, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	for at := 0; at < len(s.text) && s.err == nil; s.line++ {
		end, ok := s.plainRow(at)
		if !ok {
			end = s.otherLine(at)
		}
		at = end + 1
	}
	s.closeBlock()
	if s.err != nil {
		return nil, s.err
	}
	s.weighBlocks()
	return s.Doc, nil
}

func newScanner(text string) (*scanner, error) {
	if len(text) > MaxText {
		return nil, &puzzle.Error{Cause: t("the text is larger than 64 MiB", "텍스트가 64 MiB보다 큽니다")}
	}
	return &scanner{Doc: &Doc{text: normalize(text)}, line: 1, strayRows: map[int]int{}}, nil
}

func (s *scanner) fail(cause puzzle.Text) {
	if s.err == nil {
		s.err = &puzzle.Error{Line: s.line, Cause: cause}
	}
}

// otherLine reads a line that is no plain row, and any further lines that its
// lists run over. It returns where the last of them ends.
func (s *scanner) otherLine(at int) int {
	s.enterLine(at)
	s.leader = leaderOf(s.text[at:s.lineEnd])
	if s.readTag(s.text[at:s.lineEnd]) {
		return s.lineEnd
	}
	from := at
	for i := at; i < s.lineEnd && s.err == nil; i++ {
		switch s.text[i] {
		case '[', '{', '(':
			if list, ok := s.tryList(i); ok {
				from = s.addList(list, from, i)
				i = from - 1
			} else if s.depth++; s.depth > maxDepth {
				s.fail(t("brackets are nested more than %d deep", "괄호가 %d겹보다 깊습니다").With(maxDepth))
			}
		case ']', '}', ')':
			s.depth = max(s.depth-1, 0)
		}
	}
	switch {
	case s.err != nil:
	case from == at:
		s.wholeLine(span{at, s.lineEnd})
	default:
		s.passOver(s.text[from:s.lineEnd])
	}
	return s.lineEnd
}

func (s *scanner) enterLine(at int) {
	s.lineStart, s.lineEnd = at, len(s.text)
	if n := strings.IndexByte(s.text[at:], '\n'); n >= 0 {
		s.lineEnd = at + n
	}
}

// lineRow adds the values from first on to the open block, as a row.
func (s *scanner) lineRow(first int, style Style) {
	if s.open == nil {
		block := s.newBlock(Lines, s.rows)
		s.open = &block
	} else {
		style.Gap, style.Ruled = s.gap, s.ruled
	}
	s.gap, s.ruled, s.lastRow = Adjacent, false, style
	s.addRow(s.line, first, style)
	if len(s.runs) > maxRuns {
		s.fail(tooTangled)
	}
}

var tooTangled = t("the text is too tangled to read; paste the boards alone", "텍스트가 너무 복잡해 읽을 수 없습니다. 보드만 붙여 넣어 주세요")

func (s *scanner) newBlock(kind Kind, from int) Block {
	role := headingRole(s.heading)
	block := Block{
		Kind: kind, From: from, Tag: s.tag,
		input: role == inputHeading, Output: role == outputHeading,
		flat:    opensFlatList(s.heading),
		Indexed: headsIndex(s.heading), Columns: namedColumns(s.heading),
	}
	s.tag, s.heading = nil, ""
	return block
}

// closeBlock ends the open block, and keeps it unless it is a stray number or
// only text with numbers in it.
func (s *scanner) closeBlock() { s.closeBlockAt(s.rows) }

func (s *scanner) closeBlockAt(end int) {
	block := s.open
	if block == nil {
		return
	}
	s.open, block.To = nil, end
	first := s.Row(block.From)
	if block.Tag == nil && (!s.hasRows(*block) || block.To-block.From == 1 && first.Width == 1) {
		s.note(first.Line, s.Row(block.To-1).Line, s.Quote(first))
		if end == s.rows {
			s.dropRows(block.From)
		}
		return
	}
	s.addBlock(*block)
}

// hasRows reports whether a block has a sound row, or two damaged ones alike.
func (s *scanner) hasRows(block Block) bool {
	width := 0
	for i := block.From; i < block.To; i++ {
		row := s.Row(i)
		if !row.Suspect {
			return true
		}
		switch {
		case 2*s.Numbers(row) <= row.Width:
			width = 0
		case width == row.Width:
			return true
		default:
			width = row.Width
		}
	}
	return false
}

func (s *scanner) addBlock(block Block) {
	if s.Blocks = append(s.Blocks, block); len(s.Blocks) > puzzle.MaxBoards {
		s.fail(puzzle.TooManyBoards)
	}
}

func (s *scanner) countCells(n int) {
	if s.cells += n; s.cells > puzzle.MaxCells {
		s.fail(puzzle.TooManyCells)
	}
}

// passOver ends the open block at some text, and notes what the text says.
func (s *scanner) passOver(text string) {
	s.closeBlock()
	if s.tag != nil && s.tag.collect(text, s.line) || !hasAny(text, isWordByte) {
		return
	}
	if !s.Code {
		s.Code = isCode(text)
	}
	s.heading = text
	s.note(s.line, s.line, text)
}

func (s *scanner) note(from, to int, opening string) {
	if n := len(s.Passed); n > 0 && n == s.PassedCount && from <= s.Passed[n-1].To+2 && !s.blockSince(s.Passed[n-1].To) {
		s.Passed[n-1].To = to
		return
	}
	if s.PassedCount++; len(s.Passed) < maxPassages {
		s.Passed = append(s.Passed, Passage{from, to, excerpt(opening)})
	}
}

// blockSince reports whether the last block lies below a line.
func (s *scanner) blockSince(line int) bool {
	return len(s.Blocks) > 0 && s.Row(s.Blocks[len(s.Blocks)-1].To-1).Line > line
}

// weighBlocks settles which blocks are asides, now that the whole text is known.
func (s *scanner) weighBlocks() {
	lists := false
	for i := range s.Blocks {
		b := &s.Blocks[i]
		if b.Kind == Lines {
			continue
		}
		b.Aside = b.Tag == nil && (b.Aside || b.doubtful && s.Code)
		lists = lists || !b.Aside
		if line, ok := s.strayRows[s.Row(b.From).Width]; ok && b.Kind == BareList && b.Fault == nil {
			b.Fault = &puzzle.Error{Line: line, Cause: t("this row stands apart from the other rows", "이 행이 다른 행들과 떨어져 있습니다")}
		}
	}
	for i := range s.Blocks {
		if b := &s.Blocks[i]; b.Kind == Lines && b.Tag == nil {
			b.Aside = b.Output || b.flat && !b.marginal && s.Row(b.From).Separator == Commas || s.slight(*b, lists)
		}
	}
}

// slight reports whether lines look like stray numbers or an ornament.
func (s *scanner) slight(b Block, besideLists bool) bool {
	wide, lone, drawn, widest := 0, 0, 0, 0
	open := false
	for i := b.From; i < b.To; i++ {
		switch row := s.Row(i); {
		case row.Separator == Drawn:
			if row.Width > 1 {
				drawn++
			}
			open = open || slices.Contains(s.values[row.First:row.End()], 0)
		case row.Suspect && s.Code && row.Width != widest && row.Width != s.Row(min(i+1, b.To-1)).Width:
		case row.Width > 1 || strings.HasPrefix(s.Digits(row), "0"):
			wide, widest = wide+1, max(widest, row.Width)
		default:
			lone++
		}
	}
	switch {
	case wide > 1, drawn > 1 && open, drawn > 0 && wide+lone > 0 && !s.Code:
		return false
	case besideLists:
		return true
	case wide == 0:
		return lone < 3
	}
	return lone == 0 && !b.input && (b.marginal && widest < 4 || s.Code && s.Row(b.To-1).Commented)
}
