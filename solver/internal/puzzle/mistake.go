package puzzle

import (
	"slices"
	"strconv"
	"strings"
)

// Mistake is a way in which people really get a puzzle wrong.
type Mistake struct {
	// ID is a permanent name, unique within the puzzle.
	ID              string
	Name, Why, Cure Text
	// Example returns a fresh board, within the judge's limits, on which the
	// mistake goes wrong.
	Example func() *Board
	// Smallest is true where an exhaustive search shows that no board within
	// the judge's limits and with fewer cells than Example does so.
	Smallest bool
	// Run explains what the mistake does on a board that passes Check, in the
	// first of its variants that goes wrong there. So that a mistake between
	// cases can show, the board is taken as the second of two equal cases.
	Run func(*Board) Wrong
	// Variants are the usual ways of writing the mistake, which differ in such
	// things as the order of directions. Each is given a board and the cases
	// before it in the same input, and fills in only Output and Slow.
	Variants []func(b *Board, earlier []*Board) Wrong

	// solvers holds the code behind each of Variants.
	solvers []Slip
}

// Explain returns all that the mistake does on a board, in the first of its
// variants that prints this line there. It reports false if none does, or if a
// board fails Check.
//
// Earlier holds the cases before b in the same input, and is empty for the first
// case. Nil means that they are not known, and b is then taken as the second of
// two equal cases, as Run takes it.
func (m Mistake) Explain(b *Board, earlier []*Board, printed string) (Wrong, bool) {
	if earlier == nil {
		earlier = []*Board{b}
	}
	if b.Check() != nil || slices.ContainsFunc(earlier, func(e *Board) bool { return e.Check() != nil }) {
		return Wrong{}, false
	}
	printed = strings.TrimSpace(printed)
	right := b.Puzzle.logic.Solve(b)
	for _, s := range Affordable(m.solvers, b) {
		w := s.Run(b, earlier, nil)
		// NoRoute stands for several lines, of which only one can be the right one.
		isRight := w.Output == right.Answer
		if !w.Prints(printed) || isRight != (printed == right.Answer) {
			continue
		}
		w = s.Run(b, earlier, &right)
		w.Output = printed
		if isRight {
			w.Astray, w.Note = nil, Text{}
		}
		return w, true
	}
	return Wrong{}, false
}

// Wrong is what mistaken code does on one board. That may be the right thing.
type Wrong struct {
	// Output is what the code prints: NoRoute if it finds no least-cost route,
	// and nothing if it crashes or is Slow.
	Output string
	// Slow is true where the code does too much work to be followed to its end.
	Slow bool
	// Route is the way that the code takes, if any. It may break the rules, or
	// jump where it wraps round.
	Route []Cell
	// Astray is the cell where things go wrong, if there is one, and Note says
	// what happens. Both are zero where the code is right on this board.
	Astray *Cell
	Note   Text
}

// Prints reports whether the code may print this line. Code that finds no
// route prints whatever its table began with, so NoRoute stands for all such.
func (w Wrong) Prints(line string) bool {
	line = strings.TrimSpace(line)
	if w.Output != NoRoute {
		return line == w.Output && line != ""
	}
	switch line {
	case NoRoute, "0", "None", "undefined", "null", "inf", "Infinity":
		return true
	}
	const beyondAnyJudge = 999_999
	n, err := strconv.ParseUint(line, 10, 64)
	return err == nil && n >= beyondAnyJudge
}

// Slip is one variant of a mistake: a real, wrong solver. Given the board's
// right solution it also explains itself; given nil it need only give Output
// and Slow, quickly.
type Slip interface {
	Run(b *Board, earlier []*Board, right *Solution) Wrong
}

// WithSlips completes a mistake with its variants, the most usual first.
func WithSlips[S Slip](m Mistake, slips ...S) Mistake {
	for _, s := range slips {
		m.solvers = append(m.solvers, s)
		m.Variants = append(m.Variants, func(b *Board, earlier []*Board) Wrong { return s.Run(b, earlier, nil) })
	}
	m.Run = func(b *Board) Wrong {
		right, earlier := b.Puzzle.logic.Solve(b), []*Board{b}
		for _, s := range Affordable(slips, b) {
			w := s.Run(b, earlier, nil)
			if w.Slow || w.Output != right.Answer && w.Output != "" {
				return s.Run(b, earlier, &right)
			}
		}
		w := slips[0].Run(b, earlier, &right)
		w.Astray, w.Note = nil, Text{}
		return w
	}
	return m
}

// MaxSlipCells is the largest board on which a Slip that searches is followed.
// Such a search takes some hundred bytes a cell, and the page may be waiting.
const MaxSlipCells = 1 << 18

// TooLarge is what a Slip returns for a board on which it gives up.
func TooLarge() Wrong {
	return Wrong{Slow: true, Note: T(
		"This board is too large to follow such code to its end.", "보드가 너무 커서 이 코드를 끝까지 따라갈 수 없습니다.")}
}

// Affordable returns the variants that are worth trying on a board: all of
// them, unless it is large.
func Affordable[V any](variants []V, b *Board) []V {
	const largeCells, few = 40_000, 2
	if len(b.Cells) > largeCells {
		return variants[:min(len(variants), few)]
	}
	return variants
}

// Orders are the orders in which code can try the four Neighbours. The first
// eight are the usual ones.
var Orders = [][4]int{
	{0, 2, 3, 1}, {1, 2, 3, 0}, {2, 1, 0, 3}, {1, 3, 2, 0}, {0, 1, 2, 3}, {2, 0, 1, 3}, {3, 1, 0, 2}, {0, 3, 2, 1},
	{0, 1, 3, 2}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 0, 2, 3}, {1, 0, 3, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 0, 3, 1},
	{2, 1, 3, 0}, {2, 3, 0, 1}, {2, 3, 1, 0}, {3, 0, 1, 2}, {3, 0, 2, 1}, {3, 1, 2, 0}, {3, 2, 0, 1}, {3, 2, 1, 0},
}
