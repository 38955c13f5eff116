package solver

import (
	"errors"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/fit"
	"github.com/pathpad/pathpad/solver/internal/grid"
)

// Fits returns the ways in which any of the Problems, or custom rules, can read
// a text, the likeliest first: a judge's own format, then a board within its
// judge's limits, then one with nothing Assumed. Where the text is exactly some
// judge's input, the rest of the family is left out. So is a problem that
// doubts that the text is its own.
func Fits(text string) []Reading {
	s, err := scanText(text)
	if err != nil {
		return nil
	}
	if boardfile.Is(text) || s.named() != nil {
		readings, _ := Read(text, nil)
		return readings
	}
	var fits []candidate
	var others []*Puzzle
	for _, p := range append(Problems(), Lookup(grid.CustomID)) {
		result, exact := readStrictly(text, p)
		switch {
		case grid.Of(p) == nil && !exact:
			fits = append(fits, s.candidates(p)...)
		case !exact:
			others = append(others, p)
		case grid.Of(p) == nil || !fit.LooksLikeWalls(result.Boards[0]):
			fits = append(fits, weigh(fittedReading(result), true))
		}
	}
	if !slices.ContainsFunc(fits, func(c candidate) bool { return c.exact }) {
		fits = append(fits, s.looseCandidates(others)...)
	}
	var byWeight [mostWeight + 1][]Reading
	for _, c := range fits {
		byWeight[mostWeight-c.weight] = append(byWeight[mostWeight-c.weight], c.Reading)
	}
	return slices.Concat(byWeight[:]...)
}

// mostWeight has a bit for each of the merits that weigh lists.
const mostWeight = 0b111

type candidate struct {
	Reading
	exact  bool
	weight int
}

func weigh(reading Reading, exact bool) candidate {
	c := candidate{Reading: reading, exact: exact}
	for _, merit := range []bool{exact, withinLimits(reading.Boards[0]), reading.Assumed == Text{}} {
		c.weight *= 2
		if merit {
			c.weight++
		}
	}
	return c
}

// withinLimits supposes that the board has a route, which it would take a search to tell.
func withinLimits(b *Board) bool { return Limits(b, Solution{Found: true}) == nil }

// candidates lists each way in which a puzzle with code of its own reads the text.
func (s *scanned) candidates(p *Puzzle) (fits []candidate) {
	reading, result, err := settle(s.fitting(p, nil))
	if err == nil {
		return []candidate{weigh(reading, result.Form == fit.Judge || result.Form == fit.List && p.Function)}
	}
	doubt, inDoubt := errors.AsType[*Doubt](err)
	if !inDoubt || len(doubt.Readings) == 1 {
		return nil
	}
	for i, reading := range doubt.Readings {
		reading.assume(fit.Join(doubt.Labels[i], Text{En: ".", Ko: "."}, ""))
		fits = append(fits, weigh(reading, false))
	}
	return fits
}

// looseCandidates lists the puzzles that read the text in just one way, and with no question.
func (s *scanned) looseCandidates(puzzles []*Puzzle) (fits []candidate) {
	for _, p := range puzzles {
		result, err := s.fitting(p, nil)(0)
		sure := err == nil && result.Forks == 0 && result.Question == nil
		if sure && !fit.LooksLikeWalls(result.Boards[0]) {
			fits = append(fits, weigh(fittedReading(result), result.Form == fit.Judge || result.Form == fit.List && p.Function))
		}
	}
	return fits
}
