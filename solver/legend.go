package solver

import (
	"github.com/pathpad/pathpad/solver/internal/boardfile"
	"github.com/pathpad/pathpad/solver/internal/fit"
)

// Symbol is a symbol that a puzzle does not know: its Text, its Count in a grid,
// and the Line and Cell where it first appears.
type Symbol = fit.Symbol

// UnknownSymbols lists the symbols that keep a text's grid from being a puzzle's
// board, in their order. It is empty where no legend could make it one.
func UnknownSymbols(text string, p *Puzzle) []Symbol {
	s, err := scanText(text)
	if err != nil || boardfile.Is(text) {
		return nil
	}
	result, _ := s.fitting(p, fit.Legend{})(0)
	return result.Unknown
}

// ReadLegend is Read for one puzzle, with a legend that gives some symbols their
// meaning, whether or not they had one. A meaning is a Tile's Symbol, "open",
// "wall", "lever", "sword", "exit", a number, or one of the markers "start",
// "goal" and "ends" (the start first, then the goal). A marker stands on an open
// cell or a 0, unless another follows a colon, as in "goal:25".
func ReadLegend(text string, p *Puzzle, legend map[string]string) ([]Reading, error) {
	if len(legend) == 0 || boardfile.Is(text) {
		return Read(text, p)
	}
	s, err := scanText(text)
	if err != nil {
		return nil, err
	}
	reading, _, err := settle(s.fitting(p, legend))
	return only(reading, err)
}
