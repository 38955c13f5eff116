package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Direction is a point of the compass, from 0 for N clockwise to 7 for NW.
type Direction int8

// NoDirection is the heading before the first move, and where none is kept.
const NoDirection Direction = -1

var compass = [...]struct {
	letters string
	step    puzzle.Cell
	name    puzzle.Text
}{
	{"N", puzzle.Cell{Row: -1}, t("up", "위쪽")},
	{"NE", puzzle.Cell{Row: -1, Col: 1}, t("up-right", "오른쪽 위")},
	{"E", puzzle.Cell{Col: 1}, t("right", "오른쪽")},
	{"SE", puzzle.Cell{Row: 1, Col: 1}, t("down-right", "오른쪽 아래")},
	{"S", puzzle.Cell{Row: 1}, t("down", "아래쪽")},
	{"SW", puzzle.Cell{Row: 1, Col: -1}, t("down-left", "왼쪽 아래")},
	{"W", puzzle.Cell{Col: -1}, t("left", "왼쪽")},
	{"NW", puzzle.Cell{Row: -1, Col: -1}, t("up-left", "왼쪽 위")},
}

// Step is the offset of one cell that way.
func (d Direction) Step() puzzle.Cell { return compass[d].step }

// Name says which way that is on the screen.
func (d Direction) Name() puzzle.Text { return compass[d].name }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return d ^ 4 }

// Directions is a set, with a bit for each Direction.
type Directions uint8

// The sets that have names.
const (
	Sides Directions = 0b0101_0101
	King  Directions = 0b1111_1111
)

// Has reports whether d is in the set.
func (s Directions) Has(d Direction) bool { return d != NoDirection && s>>d&1 != 0 }

// All yields the set's directions clockwise.
func (s Directions) All(yield func(Direction) bool) {
	for d := range Direction(len(compass)) {
		if s.Has(d) && !yield(d) {
			return
		}
	}
}

// KnightSteps are a knight's moves, clockwise.
var KnightSteps = [...]puzzle.Cell{
	{Row: -2, Col: 1}, {Row: -1, Col: 2}, {Row: 1, Col: 2}, {Row: 2, Col: 1},
	{Row: 2, Col: -1}, {Row: 1, Col: -2}, {Row: -1, Col: -2}, {Row: -2, Col: -1},
}
