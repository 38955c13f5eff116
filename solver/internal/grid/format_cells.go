package grid

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Meaning is what a symbol stands for: a cell's value, and perhaps a marker on it.
// A symbol with both markers is the start where it first appears.
type Meaning struct {
	Value       uint16
	Start, Goal bool
}

// Letter is one of a judge's symbols.
type Letter struct {
	Symbol byte
	Meaning
}

// Alphabet is all of a judge's symbols. Among numbers, a cell that has none is written as its number.
type Alphabet []Letter

// Alphabet returns the symbols of a puzzle that has this format.
func (f Format) Alphabet(p *puzzle.Puzzle) (alphabet Alphabet) {
	switch {
	case f.Symbols != "":
		return parseSymbols(f.Symbols)
	case f.Letters:
		ends := Alphabet{{'S', Meaning{Start: true}}, {'E', Meaning{Value: 'z' - 'a', Goal: true}}}
		return append(counting('a', 'z'), ends...)
	case f.Layout == Tagged:
		for _, tile := range p.Tiles {
			alphabet = append(alphabet, Letter{tile.Symbol, Meaning{Value: uint16(tile.Value)}})
		}
	case p.Look == puzzle.Walls:
		return counting('0', '1')
	case f.Layout == Packed:
		return counting('0', '9')
	}
	return alphabet
}

func counting(first, last byte) (alphabet Alphabet) {
	for symbol := first; symbol <= last; symbol++ {
		alphabet = append(alphabet, Letter{symbol, Meaning{Value: uint16(symbol - first)}})
	}
	return alphabet
}

func parseSymbols(symbols string) (alphabet Alphabet) {
	for pair := range strings.FieldsSeq(symbols) {
		symbol, stands := pair[0], pair[2]
		i := slices.IndexFunc(alphabet, func(l Letter) bool { return l.Symbol == symbol })
		if i < 0 {
			i, alphabet = len(alphabet), append(alphabet, Letter{Symbol: symbol})
		}
		switch stands {
		case 'S':
			alphabet[i].Start = true
		case 'G':
			alphabet[i].Goal = true
		default:
			alphabet[i].Value = uint16(strings.IndexByte(puzzle.TileSymbols, stands))
		}
	}
	return alphabet
}

// Ends returns the letters of the start and the goal. One that the alphabet lacks is zero.
func (a Alphabet) Ends() (start, goal Letter) {
	for _, letter := range a {
		if letter.Start {
			start = letter
		}
		if letter.Goal {
			goal = letter
		}
	}
	return start, goal
}

// AllDigits reports whether the cells are written as numbers.
func (a Alphabet) AllDigits() bool {
	return !slices.ContainsFunc(a, func(l Letter) bool { return l.Symbol < '0' || l.Symbol > '9' })
}

// Markers gathers the places of the markers that are drawn among a board's cells.
type Markers struct{ Starts, Goals []puzzle.Cell }

// Note records a cell's marker, if it has one.
func (m *Markers) Note(meaning Meaning, at puzzle.Cell) {
	switch {
	case meaning.Start && (!meaning.Goal || m.Starts == nil):
		m.Starts = append(m.Starts, at)
	case meaning.Goal:
		m.Goals = append(m.Goals, at)
	}
}
