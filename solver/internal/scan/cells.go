package scan

import (
	"cmp"
	"strings"
)

// Cells scans a bare rectangle as a spreadsheet copies it: every line is a
// row, whatever it holds. The Doc has one block, or none for an empty text.
func Cells(text string) (*Doc, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	emptyLine := 0
	for at := 0; at < len(s.text) && s.err == nil; at, s.line = s.lineEnd+1, s.line+1 {
		s.enterLine(at)
		line := span{at, s.lineEnd}
		switch {
		case strings.Trim(s.at(line), " \t,;") == "":
			emptyLine = cmp.Or(emptyLine, s.line)
		case emptyLine > 0:
			return nil, EmptyCell(emptyLine)
		case oneOf(s.text[at], "\t,;"):
			return nil, EmptyCell(s.line)
		case !s.drawnRow(line, Style{}):
			first, style := len(s.values), Style{}
			s.countCells(s.fields(line, &style).all)
			s.lineRow(first, style)
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	if s.rows > 0 {
		s.Blocks = []Block{{To: s.rows}}
	}
	return s.Doc, nil
}
