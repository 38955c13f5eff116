package scan

import "strings"

// Cells scans a bare rectangle as a spreadsheet copies it: every line is a
// row, whatever it holds. The Doc has one block, or none for an empty text.
func Cells(text string) (*Doc, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	for at := 0; at < len(s.text) && s.err == nil; at, s.line = s.lineEnd+1, s.line+1 {
		s.enterLine(at)
		line := span{at, s.lineEnd}
		if strings.Trim(s.at(line), " \t,;") == "" {
			s.gap = EmptyCells
		} else if !s.drawnRow(line, Style{}) {
			first, style := len(s.values), Style{}
			s.countCells(s.fields(line, &style).all)
			if strings.HasPrefix(s.at(line), "\t") {
				style.Lead = max(style.Lead, 1)
			}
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
