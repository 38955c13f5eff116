package scan

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const brackets = "[]{}()"

// Drawings finds the blocks of rows whose cells are single characters of any
// kind: packed, between separators, or in string literals. Numbers may stand
// among them. A word on a line of its own is such a row too, since only a
// puzzle's symbols can tell it from one.
func Drawings(text string) (*Doc, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(s.text) {
		s.scanDrawnLine(strings.TrimSuffix(line, "\n"))
		if s.err != nil {
			return nil, s.err
		}
		s.afterComma = strings.HasSuffix(strings.TrimSpace(line), ",")
		s.line++
	}
	if s.open != nil && s.open.inPassing && s.depth > 0 {
		s.open.Fault = fault(s.last.Line, cutShort)
	}
	s.closeBlock()
	if s.err != nil {
		return nil, s.err
	}
	return &s.Doc, nil
}

var longQuotes = strings.NewReplacer(`"""`, "\n", "'''", "\n", "`", "\n")

func (s *scanner) scanDrawnLine(line string) {
	trimmed := strings.Trim(line, blanks)
	s.commented = startsWithAny(trimmed, "//", `# "`, "# '")
	s.depth = max(s.depth+countAny(line, "[{")-countAny(line, "]}"), 0)
	switch {
	case s.takeTag(line), isTableRule(line):
	case trimmed == "":
		s.gap = max(s.gap, BlankLine)
	case startsWithAny(trimmed, "```", "~~~") && !madeOf(trimmed[min(4, len(trimmed)):], "~."):
		s.closeBlock()
	default:
		for part := range strings.SplitSeq(longQuotes.Replace(withoutQuoteMark(line)), "\n") {
			s.scanDrawnPart(part)
		}
	}
}

// withoutQuoteMark drops the mark of a comment or a quotation, unless it may be a cell.
func withoutQuoteMark(line string) string {
	mark, rest, _ := strings.Cut(strings.Trim(line, blanks), " ")
	isWord := len(rest) > 1 && !strings.ContainsAny(rest, blanks)
	isQuoted := mark == ">" && (isWord || pairAt(rest) == 0)
	if mark == "//" || isQuoted {
		return rest
	}
	return line
}

func (s *scanner) scanDrawnPart(text string) {
	switch {
	case s.addDrawnRow(text):
	case strings.ContainsAny(text, `"'`):
		s.scanLiterals(text)
	case strings.Contains(text, "\v"):
		s.addDrawnRows(text)
	default:
		s.passOver(text, s.line)
		s.header = s.rowOf(text)
	}
}

// addDrawnRow adds a text as a row, if it can be one.
func (s *scanner) addDrawnRow(text string) bool {
	_, isHeading := heading(text)
	isHeading = isHeading && len(strings.Join(words(text), "")) > len("ans") // a shorter word may be cells
	if isHeading || madeOf(text, " ") || strings.ContainsAny(text, brackets+"='\v") {
		return false
	}
	row := s.rowOf(s.withSpacesOpen(text))
	filled := row.Filled()
	packed := filled.Width() == 1 && !strings.ContainsAny(filled.Cell(0), ` "`)
	switch {
	case packed && strings.Contains(text, `"`) && row.Width() <= 2: // a string literal
		return false
	case packed && len(text) > utf8.RuneCountInString(text):
		row = packedRow(row, filled.Cell(0))
	case packed:
	case isWording(filled), s.open == nil && s.tag == nil && isLettering(filled):
		return false
	}
	s.addDrawn(row)
	return true
}

// packedRow gives a row the cells of a word. Only ASCII can stay packed.
func packedRow(row *Row, word string) *Row {
	if len(word) > utf8.RuneCountInString(word) {
		return row.With(strings.Split(word, ""))
	}
	return row.With([]string{word})
}

func (s *scanner) addDrawn(row *Row) {
	isSymbols := func(word string) bool {
		dotsAmongDigits := row.Filled().Width() == 1 && strings.Contains(word, ".")
		return !IsNumber(word) || dotsAmongDigits
	}
	row.Drawn = slices.ContainsFunc(row.words, isSymbols)
	s.addRow(row)
}

// withSpacesOpen takes the spaces in a row for open cells, if the packed row above is as long.
func (s *scanner) withSpacesOpen(text string) string {
	trimmed := strings.Trim(text, blanks)
	belowPacked := s.last.Drawn && s.last.Width() == 1 && s.gap == Adjacent
	if belowPacked && len(trimmed) == len(s.last.Cell(0)) && trimmed[0] == s.last.Cell(0)[0] {
		return strings.ReplaceAll(trimmed, " ", ".")
	}
	return text
}

// isWording tells a line of words from a row of cells. A sheet's row may have a stray word, to be refused.
func isWording(row *Row) bool {
	long := 0
	for _, word := range row.words {
		if isLongWord(word) {
			long++
		}
	}
	if long == 0 {
		return false
	}
	return row.Separator == Spaces || 2*long >= row.Width() || isLongWord(row.Cell(0))
}

func isLongWord(cell string) bool { return utf8.RuneCountInString(cell) > 1 && !IsNumber(cell) }

// isLettering recognises a sheet's header A, B, C.
func isLettering(row *Row) bool {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	n := min(row.Width(), len(alphabet))
	return n > 2 && row.Separator != Spaces && strings.Join(row.Slice(0, n).Cells(), "") == alphabet[:n]
}

func (s *scanner) addDrawnRows(text string) {
	for part := range strings.SplitSeq(text, "\v") {
		if part != "" && !s.addDrawnRow(part) {
			s.passOver(part, s.line)
		}
	}
}

// scanLiterals reads a line of code. A literal of one character is a cell, and a longer one a row.
func (s *scanner) scanLiterals(line string) {
	var cells []string
	rowsBefore := s.rows
	code, quote, rest := cutAtAny(line, `"'`)
	if strings.Contains(code, "=") || hasAny(code, isLetter) && !s.afterComma {
		s.passOver(code, s.line)
	}
	inList := s.depth > 0 || hasAny(code, isOpener)
	for quote != 0 && s.err == nil {
		literal, after, _ := strings.Cut(rest, string(quote))
		code, quote, rest = cutAtAny(after, `"'`)
		closers := countAny(code, "]}")
		switch {
		case strings.HasPrefix(code, ":"): // a key
			s.closeBlock()
		case utf8.RuneCountInString(literal) == 1:
			cells = append(cells, literal)
			closers-- // the row's own
		case !inList, literal == "", strings.Contains(literal, "\v"):
			s.addDrawnRows(literal)
		case !strings.Contains(literal, " ") || !s.addDrawnRow(literal): // in a list, even a damaged row is one
			s.addDrawn(packedRow(s.rowOf(""), literal))
		}
		if cells != nil && (quote == 0 || hasAny(code, isCloser)) {
			s.addDrawn(s.rowOf("").With(cells))
			cells = nil
		}
		if closers > 0 {
			s.closeBlock()
		}
	}
	if s.rows == rowsBefore {
		s.passOver(line, s.line)
	} else if s.open != nil {
		s.open.inPassing = true
	}
}

func countAny(text, pair string) int {
	return strings.Count(text, pair[:1]) + strings.Count(text, pair[1:])
}
