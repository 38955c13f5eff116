package fit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// likelierDoc takes a text's drawings, unless it has more cells as rows of numbers.
func (f *familyFitter) likelierDoc(source Source) *scan.Doc {
	drawings := *source.Drawings
	drawings.Blocks = nil
	var words scan.Notes
	var blocks []scan.Block
	hasDrawing, most := false, 0
	for _, b := range source.Drawings.Blocks {
		b.Rows = f.withoutTitles(b, &words)
		if len(b.Rows) > 0 {
			blocks, most = append(blocks, b), max(most, cellsIn(b))
		}
	}
	for _, b := range blocks {
		mayBeCode := drawings.Code && b.Tag == nil && cellsIn(b) < most && !f.isSound(b.Rows)
		isDrawing := !mayBeCode && f.isDrawing(b, len(blocks) == 1)
		isNumbers := len(b.Rows) > 1 && !slices.ContainsFunc(b.Rows, isDrawn)
		hasDrawing = hasDrawing || isDrawing
		if isDrawing || isNumbers || b.Tag != nil {
			drawings.Blocks = append(drawings.Blocks, b)
		} else {
			noteWords(&words, b.Rows)
		}
	}
	if !hasDrawing || cellsIn(drawings.Blocks...) < cellsIn(source.Numbers.Blocks...) {
		return source.Numbers
	}
	f.skipped = words
	return &drawings
}

func isDrawn(row *scan.Row) bool { return row.Drawn }

func noteWords(notes *scan.Notes, rows []*scan.Row) {
	notes.Add(rows[0].Line, rows[len(rows)-1].Line, t("text", "텍스트"), rows[0].Quote())
}

func cellsIn(blocks ...scan.Block) (cells int) {
	for _, b := range blocks {
		for _, row := range b.Rows {
			if !standsAside(b) {
				cells += widthOf(row.Filled(), !row.Commented) // behind a #, a number may be one cell
			}
		}
	}
	return cells
}

// isSound reports whether rows end as a grid does: alike, in known symbols, and not all letters of words.
func (f *familyFitter) isSound(rows []*scan.Row) bool {
	last := grid{rows[max(len(rows)-2, 0):], true}
	c := f.tallyOf(rows, false)
	return c.unknown == 0 && c.lowerCase < c.cells && last.width() > 1 && last.checkWidths(last.width()) == nil
}

// tally counts the symbols of some rows.
type tally struct {
	cells, unknown, letters, lowerCase, upperCase int
	kinds                                         map[rune]bool
}

func (f *familyFitter) tallyOf(rows []*scan.Row, tagged bool) tally {
	const sample = 4096
	c := tally{kinds: map[rune]bool{}}
	for _, row := range rows {
		for _, symbol := range strings.Join(row.Cells(), "") {
			_, known := f.symbols[string(symbol)]
			isTile := tagged && strings.ContainsRune(puzzle.TileSymbols, symbol)
			c.cells++
			c.kinds[symbol] = true
			if !known && !isTile && !unicode.IsDigit(symbol) {
				c.unknown++
			}
			if unicode.IsLetter(symbol) {
				c.letters++
			}
			if unicode.IsLower(symbol) {
				c.lowerCase++
			}
			if unicode.IsUpper(symbol) {
				c.upperCase++
			}
		}
		if c.cells > sample {
			break
		}
	}
	return c
}

// withoutTitles passes over the words above and below a block's grids.
func (f *familyFitter) withoutTitles(b scan.Block, notes *scan.Notes) (kept []*scan.Row) {
	for i, row := range b.Rows {
		var neighbours []*scan.Row
		if i > 0 && row.Gap == scan.Adjacent {
			neighbours = append(neighbours, b.Rows[i-1])
		}
		if i+1 < len(b.Rows) && b.Rows[i+1].Gap == scan.Adjacent {
			neighbours = append(neighbours, b.Rows[i+1])
		}
		if row.Drawn && len(neighbours) < 2 && f.isTitle(row, neighbours, b.Tag != nil) {
			noteWords(notes, b.Rows[i:i+1])
		} else {
			kept = append(kept, row)
		}
	}
	return kept
}

// isTitle reports whether a row at the edge of a grid is a word, and not a row with a slip in it.
func (f *familyFitter) isTitle(row *scan.Row, neighbours []*scan.Row, tagged bool) bool {
	c := f.tallyOf([]*scan.Row{row}, tagged)
	mostlyUnknown := 2*c.unknown > c.cells
	first, _ := utf8.DecodeRuneInString(row.Filled().Cell(0))
	capitalised := c.unknown > 0 && unicode.IsUpper(first) && c.lowerCase == c.cells-1
	isWord := 2*c.letters > c.cells && 2*len(c.kinds) > c.cells && (mostlyUnknown || capitalised)
	if !isWord || neighbours == nil {
		return isWord
	}
	if widthOf(row.Filled(), true) != widthOf(neighbours[0].Filled(), true) {
		return true
	}
	readsAsWord := c.letters == c.cells && c.upperCase <= 1 && len(c.kinds) > 2
	return mostlyUnknown && readsAsWord && f.tallyOf(neighbours, tagged).unknown == 0
}

// isDrawing tells rows of symbols from stray words and ornaments, and from commented numbers.
func (f *familyFitter) isDrawing(b scan.Block, alone bool) bool {
	if !slices.ContainsFunc(b.Rows, isDrawn) || b.Tag != nil {
		return slices.ContainsFunc(b.Rows, isDrawn)
	}
	commented := func(row *scan.Row) bool {
		return row.Separator == scan.Spaces && row.Width() > 1 && row.Cell(0) == "#" && scan.IsNumber(row.Cell(1))
	}
	c, last := f.tallyOf(b.Rows, false), b.Rows[len(b.Rows)-1]
	switch {
	case !slices.ContainsFunc(b.Rows, func(row *scan.Row) bool { return !commented(row) }):
		return false
	case len(b.Rows) == 1 || widthOf(last, true) == 1 && c.cells == len(b.Rows):
		return alone && 2*c.unknown < c.cells && c.lowerCase < c.cells
	case 2*c.unknown < c.cells:
		return alone || len(c.kinds) > 1
	}
	return 3*len(c.kinds) <= 2*c.cells || alone && c.letters < c.cells
}
