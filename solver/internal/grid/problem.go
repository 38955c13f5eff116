package grid

import (
	"fmt"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Problem is a mix of words and its judge. Custom rules are a Problem too, whose
// judge is Pathpad.
type Problem struct {
	// Words holds any parameter at its default.
	Words  Words
	Format Format
	Limits Limits
}

// Of returns the problem behind a puzzle, or nil for one that has code of its own.
func Of(p *puzzle.Puzzle) *Problem {
	problem, _ := puzzle.LogicOf(p).Family.(*Problem)
	return problem
}

// WordsOf returns the words of a board whose puzzle has a Problem, with its parameter filled in.
func WordsOf(b *puzzle.Board) Words {
	w := Of(b.Puzzle).Words
	for i, param := range b.Puzzle.Params {
		*w.Count(param.Word) = b.Params[i]
	}
	return w
}

// Count returns the field of a word that can be a problem's parameter.
func (w *Words) Count(word string) *int {
	switch word {
	case "breaks":
		return &w.Breaks
	case "jumps":
		return &w.Jumps
	case "budget":
		return &w.Budget
	}
	panic("no parameter can give the word " + word)
}

// RulesOf returns the rules of a board whose puzzle has a Problem.
func RulesOf(b *puzzle.Board) *Rules { return NewRules(b, WordsOf(b)) }

// Output words a least cost, or -1 for no route, as the judge does for a first case.
func (p *Problem) Output(least int64) string {
	line := strconv.FormatInt(least, 10)
	if least < 0 && p.Format.NoRoute != "" {
		line = p.Format.NoRoute
	}
	if p.Format.CaseLabel != "" {
		line = fmt.Sprintf(p.Format.CaseLabel, 1) + line
	}
	return line
}
