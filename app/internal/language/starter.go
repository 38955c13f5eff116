package language

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// Starter is Python or JavaScript that reads a puzzle's input and gives an answer,
// with the search left to write. It is empty for any other language.
func Starter(p *solver.Puzzle, l Language) string {
	s := &starter{Outline: solver.OutlineOf(p), puzzle: p}
	switch l {
	case Python:
		s.say = &python
	case JavaScript:
		s.say = &javaScript
	default:
		return ""
	}
	if p.Function {
		s.function(hunt.CallOf(p))
	} else {
		s.program()
	}
	s.fill("$noRoute", s.noRoute())
	return s.code
}

// starter writes one piece of starter code.
type starter struct {
	solver.Outline
	puzzle *solver.Puzzle
	say    *phrases

	code, indent string
}

// add writes a phrase, if the language has it, about something.
func (s *starter) add(phrase, it string) {
	if phrase == "" {
		return
	}
	s.code += s.indent + strings.ReplaceAll(phrase, "\n", "\n"+s.indent) + "\n"
	s.fill("$it", it)
}

// fill fills a blank in all that is written so far.
func (s *starter) fill(blank, text string) { s.code = strings.ReplaceAll(s.code, blank, text) }

// fillSearch writes the body that is left to finish. Its grid is "" where there is none.
func (s *starter) fillSearch(grid string) {
	body := s.say.search
	if grid != "" {
		body = s.say.measure + body
	}
	before, _, _ := strings.Cut(s.code, "$search")
	newLine := before[strings.LastIndexByte(before, '\n'):]
	s.fill("$search", strings.ReplaceAll(body, "\n", newLine))
	s.fill("$grid", grid)
}

func (s *starter) function(call hunt.Call) {
	phrase := s.say.function
	if call.Class != "" {
		phrase = s.say.method
	}
	s.add(phrase, "")
	s.fill("$class", call.Class)
	s.fill("$name", call.Name)
	s.fill("$params", strings.Join(call.Params, ", "))
	s.fillSearch(call.Params[0])
}

func (s *starter) program() {
	s.add(s.say.program, "")
	if len(s.Head) > 0 {
		s.add(s.say.beforeHead, "")
	}
	switch {
	case s.Counted:
		s.add(s.say.countedCases, "")
		s.indent = s.say.indent
	case s.EndsWithZero:
		s.add(s.say.endlessCases, "")
		s.indent = s.say.indent
	}
	s.readHead()
	markers := s.readMarkers()
	params := s.readCells() + markers + s.settings()
	s.printAnswer()
	if s.indent != "" {
		s.indent = ""
		s.add(s.say.endCases, "")
	}
	s.fill("$params", params)
	s.fill("$shift", s.shift())
}

func (s *starter) readHead() {
	for i, names := range s.Head {
		phrase := s.say.numbers
		if len(names) == 1 {
			phrase = s.say.oneNumber
		}
		s.add(phrase, strings.Join(names, ", "))
		if i == 0 && s.EndsWithZero {
			s.add(s.say.stopAtZero, names[0])
		}
	}
	s.fill("_row", s.say.row)
	s.fill("_col", s.say.col)
}

func (s *starter) headHas(name string) bool {
	for _, names := range s.Head {
		if slices.Contains(names, name) {
			return true
		}
	}
	return false
}

// readMarkers returns the names of those that the input gives, each after a comma.
func (s *starter) readMarkers() string {
	if s.Tagged {
		s.add(s.say.tagLine, "")
	}
	return s.readMarker("start", s.puzzle.From) + s.readMarker("goal", s.puzzle.To)
}

// readMarker has nothing to read where routes use an edge instead.
func (s *starter) readMarker(name, edge string) string {
	switch {
	case s.headHas(name + "_row"):
		s.add(s.say.headMarker, name)
	case s.Tagged && edge == "":
		s.add(s.say.taggedMarker, name)
	default:
		return ""
	}
	return ", " + name
}

// readCells returns the name of the cells, or of the board's size where there are none.
func (s *starter) readCells() string {
	rows, cols := "rows", "cols"
	if s.headHas("side") {
		rows, cols = "side", "side"
	}
	if s.Cells == "" {
		s.fillSearch("")
		return rows
	}
	byLayout := &s.say.cellsToTheEnd
	if s.headHas(rows) {
		byLayout = &s.say.sizedCells
	}
	s.add(byLayout.of(string(s.Cells)), "")
	s.fill("$rows", rows)
	s.fill("$cols", cols)
	s.fillSearch("grid")
	return "grid"
}

// settings names what else the search is given, each after a comma.
func (s *starter) settings() (names string) {
	for _, param := range s.puzzle.Params {
		names += ", " + param.ID
	}
	if s.Tagged {
		names += ", words"
	}
	return names
}

func (s *starter) printAnswer() {
	label := s.puzzle.InCase("", 1)
	if label == "" {
		s.add(s.say.print, "")
		return
	}
	s.add(s.say.printLabelled, strings.Replace(label, "1", s.say.caseNumber, 1))
}

// shift turns a row or a column of the input into an index.
func (s *starter) shift() string {
	if s.Origin == 0 {
		return ""
	}
	return " - " + strconv.Itoa(s.Origin)
}

// noRoute is the answer for no route, as a literal of either language.
func (s *starter) noRoute() string {
	_, err := strconv.Atoi(s.NoRoute)
	if err == nil {
		return s.NoRoute
	}
	return `"` + s.NoRoute + `"`
}
