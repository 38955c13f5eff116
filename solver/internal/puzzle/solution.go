package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// NoRoute is the answer, as text, of a least-cost puzzle that has no route.
const NoRoute = "-1"

// Output returns the judge's output for a least cost, which is -1 for no route.
func Output(p *Puzzle, least int64) string {
	if p.logic.Output != nil {
		return p.logic.Output(least)
	}
	return strconv.FormatInt(least, 10)
}

// InCase returns the judge's output for a board as the n-th case of its input,
// counted from 1, given its output as the first. Few judges number their lines.
func (p *Puzzle) InCase(answer string, n int) string {
	label := p.logic.CaseLabel
	if label == "" {
		return answer
	}
	return fmt.Sprintf(label, n) + strings.TrimPrefix(answer, fmt.Sprintf(label, 1))
}

// Figure is a named number in a solution's breakdown.
type Figure struct {
	// Key is a permanent name, such as "corners".
	Key   string
	Name  Text
	Value int64
}

// Solution is a board's answer, and how it comes about.
type Solution struct {
	// Answer is the judge's output, with no line break.
	Answer string
	Found  bool
	// Cost is what Route spends.
	Cost int64
	// Route is one best route from its first cell to its last, if Found.
	Route   []Cell
	Figures []Figure
	// Summary is the breakdown in one short line.
	Summary Text
	// Reached marks, in the order of Board.Cells, the cells that some route
	// gets to. It is nil if Found.
	Reached []bool
	// Blocked lists, if not Found, the moves from a reached cell to an
	// unreached one that the cells' values refuse, such as climbs too steep.
	// Walls speak for themselves and are not listed.
	Blocked [][2]Cell
}

// ReachedFigure counts the cells that can be reached on a board with no route.
func ReachedFigure(cells int64) Figure {
	return Figure{Key: "reached", Name: T("cells reached", "갈 수 있는 칸"), Value: cells}
}

// Plural returns the English noun in the form that goes with n.
func Plural(n int64, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}
