package language

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// Starter is Python or JavaScript that reads a puzzle's input and gives an answer,
// with the search left to write. It is empty for any other language.
func Starter(p *solver.Puzzle, l Language) string {
	s := &starter{Outline: solver.OutlineOf(p), puzzle: p, call: hunt.CallOf(p)}
	switch {
	case l == Python && p.Function:
		s.pythonFunction()
	case l == Python:
		s.pythonProgram()
	case l == JavaScript && p.Function:
		s.javaScriptFunction()
	case l == JavaScript:
		s.javaScriptProgram()
	}
	return s.code.String()
}

// searchHere has both of the page's languages, since code outlasts the choice of one.
const searchHere = "Write the search here. 여기에 탐색을 작성하세요."

// The layouts of solver.Outline.Cells.
const (
	digits  = "digits"
	symbols = "symbols"
	numbers = "numbers"
	listed  = "listed"
)

// starter writes one piece of starter code.
type starter struct {
	solver.Outline
	puzzle *solver.Puzzle
	call   hunt.Call

	code   strings.Builder
	indent string
}

func (s *starter) line(pieces ...string) {
	if len(pieces) > 0 {
		s.code.WriteString(s.indent + strings.Join(pieces, ""))
	}
	s.code.WriteByte('\n')
}

func (s *starter) headHas(name string) bool {
	for _, names := range s.Head {
		if slices.Contains(names, name) {
			return true
		}
	}
	return false
}

func (s *starter) hasCases() bool { return s.Counted || s.EndsWithZero }

// size names the rows and the columns. They are empty where only the cells tell.
func (s *starter) size() (rows, cols string) {
	switch {
	case s.headHas("side"):
		return "side", "side"
	case s.headHas("rows"):
		return "rows", "cols"
	}
	return "", ""
}

// markers lists which of the start and the goal the head or the tag line gives.
func (s *starter) markers() (names []string) {
	if s.headHas("start_row") || s.Tagged && s.puzzle.From == "" {
		names = append(names, "start")
	}
	if s.headHas("goal_row") || s.Tagged && s.puzzle.To == "" {
		names = append(names, "goal")
	}
	return names
}

// grid names a program's cells, or is empty where the input has none.
func (s *starter) grid() string {
	if s.Cells == "" {
		return ""
	}
	return "grid"
}

// arguments names all that a program reads, for its function solve.
func (s *starter) arguments() string {
	rows, _ := s.size()
	names := append([]string{cmp.Or(s.grid(), rows)}, s.markers()...)
	for _, param := range s.puzzle.Params {
		names = append(names, param.ID)
	}
	if s.Tagged {
		names = append(names, "words")
	}
	return strings.Join(names, ", ")
}

// fromZero turns a row or a column of the input into an index.
func (s *starter) fromZero(name string) string {
	if s.Origin == 0 {
		return name
	}
	return name + " - " + strconv.Itoa(s.Origin)
}

// noRoute is the answer for no route, as a literal of either language.
func (s *starter) noRoute() string {
	if _, err := strconv.Atoi(s.NoRoute); err == nil {
		return s.NoRoute
	}
	return `"` + s.NoRoute + `"`
}

// label is what comes before a case's answer, with number in the place of its number.
func (s *starter) label(number string) string {
	return strings.Replace(s.puzzle.InCase("", 1), "1", number, 1)
}
