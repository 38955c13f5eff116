package fit

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Legend spells the meaning of some symbols, in place of any that the puzzle has for them.
type Legend = map[string]string

// Symbol is a symbol that a puzzle does not know, and where a text has it.
type Symbol struct {
	Text  string
	Count int
	// Line and Cell are where it first appears.
	Line int
	Cell puzzle.Cell
}

// maxUnknown is the most symbols that anyone would fill in.
const maxUnknown = 64

// tileWords are the names of tiles in a legend, beside their symbols.
var tileWords = map[string]string{"open": ".", "wall": "#", "lever": "!", "sword": "+", "exit": ">"}

// checkLegend is put off until a grid is at hand, since its tag line may change what a cell can hold.
func (f *familyFitter) checkLegend() {
	for _, symbol := range slices.Sorted(maps.Keys(f.legend)) {
		if _, ok := parseMeaning(f.legend[symbol], f.puzzle); !ok {
			f.refuse(0, t("the legend gives “%.20s” the meaning “%.20s”, but here a symbol can mean only: %s",
				"범례에서 “%.20s”의 뜻이 “%.20s”인데, 여기서 쓸 수 있는 뜻은 다음뿐입니다: %s").With(symbol, f.legend[symbol], meaningsOf(f.puzzle)))
		}
	}
}

// parseMeaning reads a tile, a number, or a marker with either behind a colon.
func parseMeaning(words string, p *puzzle.Puzzle) (meaning family.Meaning, ok bool) {
	marker, cell, _ := strings.Cut(words, ":")
	meaning.Start = (marker == "start" || marker == "ends") && p.From == ""
	meaning.Goal = (marker == "goal" || marker == "ends") && p.To == ""
	switch {
	case !meaning.Start && !meaning.Goal:
		cell = words
	case cell == "":
		return meaning, true
	}
	for _, tile := range p.Tiles {
		if symbol := string(tile.Symbol); symbol == cell || symbol == tileWords[cell] {
			meaning.Value = uint16(tile.Value)
			return meaning, true
		}
	}
	n := scan.Whole(cell)
	meaning.Value = uint16(n)
	return meaning, p.Look != puzzle.Walls && n >= 0 && n <= mostNumber(p)
}

func mostNumber(p *puzzle.Puzzle) int { return min(p.MaxCell, puzzle.MaxNumber) }

func meaningsOf(p *puzzle.Puzzle) string {
	var meanings []string
	if p.Look != puzzle.Walls {
		meanings = append(meanings, "0–"+strconv.Itoa(mostNumber(p)))
	}
	for _, tile := range p.Tiles {
		meanings = append(meanings, string(tile.Symbol))
	}
	if p.From == "" {
		meanings = append(meanings, "start")
	}
	if p.To == "" {
		meanings = append(meanings, "goal")
	}
	return strings.Join(meanings, " ")
}

// symbolsOf returns what a puzzle knows: its judge's symbols, and where those
// leave room, Pathpad's own. The legend overrules both.
func symbolsOf(p *puzzle.Puzzle, alphabet family.Alphabet, legend Legend) map[string]family.Meaning {
	symbols := map[string]family.Meaning{}
	readsMarkers := family.Of(p) != nil && p.Look == puzzle.Walls
	if readsMarkers && p.From == "" {
		symbols["S"] = family.Meaning{Start: true}
	}
	if readsMarkers && p.To == "" {
		symbols["G"], symbols["E"] = family.Meaning{Goal: true}, family.Meaning{Goal: true}
	}
	for _, tile := range p.Tiles {
		symbols[string(tile.Symbol)] = family.Meaning{Value: uint16(tile.Value)}
	}
	for _, letter := range alphabet {
		symbols[string(letter.Symbol)] = letter.Meaning
	}
	for symbol, words := range legend {
		symbols[symbol], _ = parseMeaning(words, p)
	}
	return symbols
}

// symbolAt returns a cell as it is written.
func (g grid) symbolAt(row *scan.Row, whole string, col int) string {
	if isPacked(row, g.packed) {
		return whole[col : col+1]
	}
	return row.Cell(col)
}

// fill enters a grid's cells by their symbols, and returns the markers among them.
func (f *familyFitter) fill(b *puzzle.Board, g grid) (markers family.Markers) {
	// plain spares most cells a look-up: it holds one more than the value of each byte seen that is no marker.
	var plain [256]uint16
	for r, row := range g.rows {
		whole := row.Cell(0)
		for c := range b.Cols {
			at, symbol := puzzle.Cell{Row: r, Col: c}, g.symbolAt(row, whole, c)
			if len(symbol) == 1 && plain[symbol[0]] > 0 {
				b.Cells[b.Index(at)] = plain[symbol[0]] - 1
				continue
			}
			meaning, known := f.meaningOf(symbol)
			if !known && !f.noteUnknown(symbol, row.Line, at) {
				return markers
			}
			if known && len(symbol) == 1 && meaning == (family.Meaning{Value: meaning.Value}) {
				plain[symbol[0]] = meaning.Value + 1
			}
			b.Cells[b.Index(at)] = meaning.Value
			if len(markers.Starts) < 2 && len(markers.Goals) < 2 {
				markers.Note(meaning, at)
			}
		}
	}
	return markers
}

func (f *familyFitter) meaningOf(symbol string) (meaning family.Meaning, known bool) {
	meaning, known = f.symbols[symbol]
	if known {
		return meaning, true
	}
	n, err := strconv.Atoi(symbol)
	if err != nil {
		n = scan.Whole(symbol)
	}
	switch {
	case n < 0:
		return meaning, false
	case f.takesNumbers:
		return family.Meaning{Value: uint16(n)}, n <= mostNumber(f.puzzle)
	}
	meaning, known = f.symbols[strconv.Itoa(n)] // as 1.0 is 1
	return meaning, known
}

// noteUnknown refuses a symbol, and reports whether the others are still to be counted.
func (f *familyFitter) noteUnknown(symbol string, line int, at puzzle.Cell) bool {
	if f.err == nil {
		f.refuse(line, f.placed(f.whyUnknown(symbol), at))
	}
	i := slices.IndexFunc(f.Unknown, func(s Symbol) bool { return s.Text == symbol })
	if i >= 0 {
		f.Unknown[i].Count++
		return true
	}
	isSymbol := utf8.RuneCountInString(symbol) == 1 || symbol == "-1" || !f.takesNumbers && scan.Whole(symbol) >= 0
	if f.legend == nil || !isSymbol || len(f.Unknown) == maxUnknown {
		f.Unknown = nil
		return false
	}
	f.Unknown = append(f.Unknown, Symbol{Text: symbol, Count: 1, Line: line, Cell: at})
	return true
}

func (f *familyFitter) whyUnknown(symbol string) puzzle.Text {
	n := scan.Whole(symbol)
	switch {
	case f.takesNumbers && n >= 0:
		return outOfRange(mostNumber(f.puzzle), n)
	case f.takesNumbers, symbol == "":
		return scan.Damage(symbol)
	}
	var known []string
	for _, letter := range f.alphabet {
		known = append(known, string(letter.Symbol))
	}
	return t("%.20q is none of this problem's symbols, which are %s", "이 문제에 없는 기호입니다: %.20q. 쓸 수 있는 기호: %s").With(symbol, strings.Join(known, " "))
}

// placeMarker moves a marker to where it is drawn. It must be drawn if the judge
// has a letter for it, unless it is given in words.
func (f *familyFitter) placeMarker(marker *puzzle.Cell, name puzzle.Text, letter family.Letter, drawn []puzzle.Cell, given bool, g grid) {
	switch {
	case len(drawn) > 1:
		f.refuse(g.rows[drawn[1].Row].Line, f.placed(t("%s is marked a second time", "%s 표시가 또 있습니다").With(name), drawn[1]))
	case len(drawn) == 1 && given && drawn[0] != *marker:
		f.refuse(g.rows[drawn[0].Row].Line, f.placed(t("%s is given as one cell and drawn in another", "%s의 위치가 적힌 것과 그려진 것이 다릅니다").With(name), drawn[0]))
	case len(drawn) == 1:
		*marker = drawn[0]
	case letter.Symbol != 0 && !given:
		f.refuse(g.rows[0].Line, t("%s is missing: mark it with “%c” in the grid that begins here",
			"%s이 없습니다. 여기서 시작하는 격자에 “%c” 기호로 표시해 주세요").With(name, letter.Symbol))
	}
}

// takeDoorForGoal reads a lone E as the goal, where a start is drawn and no key fits it.
func (f *familyFitter) takeDoorForGoal(b *puzzle.Board, markers *family.Markers) {
	door := f.symbols["E"].Value
	i := slices.Index(b.Cells, door)
	lacksGoal := b.Puzzle.To == "" && markers.Starts != nil && markers.Goals == nil
	if !lacksGoal || door != puzzle.FirstDoor+'E'-'A' || i < 0 {
		return
	}
	if !slices.Contains(b.Cells[i+1:], door) && !slices.Contains(b.Cells, door-puzzle.KeyCount) {
		b.Cells[i], markers.Goals = puzzle.Open, []puzzle.Cell{puzzle.CellAt(b, i)}
		f.assume(t("E was taken for the goal, and not for a door.", "E는 문이 아니라 도착점으로 읽었습니다."))
	}
}
