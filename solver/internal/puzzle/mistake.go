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

	// variants holds the code behind each of Variants.
	variants []Variant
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
	if isInvalid(b) || slices.ContainsFunc(earlier, isInvalid) {
		return Wrong{}, false
	}
	printed = strings.TrimSpace(printed)
	right := b.Puzzle.logic.Solve(b)
	for i, v := range Affordable(m.variants, b) {
		w := v.Run(b, earlier)
		// NoRoute stands for several lines, of which only one can be the right one.
		asRight := (w.Output == right.Answer) == (printed == right.Answer)
		if w.Prints(printed) && asRight {
			w = m.explain(i, b, earlier, right)
			w.Output = printed
			return w, true
		}
	}
	return Wrong{}, false
}

func isInvalid(b *Board) bool { return b.Check() != nil }

// explainFirstWrong is the mistake's Run.
func (m Mistake) explainFirstWrong(b *Board) Wrong {
	right, earlier := b.Puzzle.logic.Solve(b), []*Board{b}
	for i, v := range Affordable(m.variants, b) {
		w := v.Run(b, earlier)
		printsWrongly := w.Output != "" && w.Output != right.Answer
		if w.Slow || printsWrongly {
			return m.explain(i, b, earlier, right)
		}
	}
	return m.explain(0, b, earlier, right)
}

// explain finds no fault with a variant on a board where it is right.
func (m Mistake) explain(variant int, b *Board, earlier []*Board, right Solution) Wrong {
	w := m.variants[variant].Explain(b, earlier, right)
	w.Variant = variant
	if w.Output == right.Answer {
		w.Astray, w.Note = nil, Text{}
	}
	return w
}

// Wrong is what mistaken code does on one board. That may be the right thing.
type Wrong struct {
	// Output is what the code prints, and nothing if it crashes or is Slow. If it
	// finds no least-cost route, that is NoRoute, or the line that Explain was given.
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
	// Variant is the place in the mistake's Variants of the code that Run or Explain has picked.
	Variant int
}

// Prints reports whether the code may print this line. Code that finds no
// route prints whatever its table began with, so NoRoute stands for all such,
// after any label of the case.
func (w Wrong) Prints(line string) bool {
	line = strings.TrimSpace(line)
	label, findsNone := strings.CutSuffix(w.Output, NoRoute)
	if !findsNone {
		return line == w.Output && line != ""
	}
	line, labelled := strings.CutPrefix(line, label)
	if !labelled {
		return false
	}
	switch line {
	case NoRoute, "0", "None", "undefined", "null", "inf", "Infinity":
		return true
	}
	const beyondAnyJudge = 999_999
	n, err := strconv.ParseUint(line, 10, 64)
	return err == nil && n >= beyondAnyJudge
}
