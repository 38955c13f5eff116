package language

import "strings"

const pythonIndent = "    "

func (s *starter) pythonFunction() {
	params := strings.Join(s.call.Params, ", ")
	if s.call.Class != "" {
		s.line("class ", s.call.Class, ":")
		s.indent = pythonIndent
		params = "self, " + params
	}
	s.pythonSearch(s.call.Name, params, s.call.Params[0])
}

// pythonSearch writes the function that is left to finish. Its grid may be "" for none.
func (s *starter) pythonSearch(name, params, grid string) {
	s.line("def ", name, "(", params, "):")
	s.indent += pythonIndent
	if grid != "" {
		s.line("rows, cols = len(", grid, "), len(", grid, "[0])")
	}
	s.line("# ", searchHere)
	s.line("return ", s.noRoute())
	s.indent = ""
}

func (s *starter) pythonProgram() {
	s.line("import sys")
	s.line()
	s.line("input = sys.stdin.readline")
	s.line()
	s.line()
	s.pythonSearch("solve", s.arguments(), s.grid())
	s.line()
	s.line()
	s.pythonCases()
	for i, names := range s.Head {
		s.pythonHeadLine(names)
		if i == 0 && s.EndsWithZero {
			s.line("if ", names[0], " == 0:")
			s.line(pythonIndent, "break")
		}
	}
	s.pythonMarkers()
	s.pythonCells()
	answer := "solve(" + s.arguments() + ")"
	if label := s.label("{case}"); label != "" {
		answer = `f"` + label + "{" + answer + `}"`
	}
	s.line("print(", answer, ")")
}

func (s *starter) pythonCases() {
	switch {
	case s.Counted:
		s.line("for case in range(1, int(input()) + 1):")
		s.indent = pythonIndent
	case s.EndsWithZero:
		s.line("case = 0")
		s.line("while True:")
		s.indent = pythonIndent
		s.line("case += 1")
	}
}

func (s *starter) pythonHeadLine(names []string) {
	if len(names) == 1 {
		s.line(names[0], " = int(input())")
		return
	}
	s.line(strings.Join(names, ", "), " = map(int, input().split())")
}

func (s *starter) pythonMarkers() {
	if s.Tagged {
		s.line(`words = dict(word.split("=") for word in input().split() if "=" in word)`)
	}
	for _, name := range s.markers() {
		if s.Tagged {
			s.line(name, ` = tuple(map(int, words["`, name, `"].split(":")))`)
		} else {
			s.line(name, " = (", s.fromZero(name+"_row"), ", ", s.fromZero(name+"_col"), ")")
		}
	}
}

func (s *starter) pythonCells() {
	rows, cols := s.size()
	text, eachRow := "input()", " for _ in range("+rows+")]"
	if rows == "" {
		text, eachRow = "line", " for line in sys.stdin if line.strip()]"
	}
	switch {
	case s.Cells == symbols:
		s.line("grid = [", text, ".strip()", eachRow)
	case s.Cells == digits:
		s.line("grid = [list(map(int, ", text, ".strip()))", eachRow)
	case s.Cells == numbers && s.Tagged:
		s.line(`grid = [[None if cell == "#" else int(cell) for cell in `, text, ".split()]", eachRow)
	case s.Cells == numbers:
		s.line("grid = [list(map(int, ", text, ".split()))", eachRow)
	case s.Cells == listed:
		s.line("grid = [[0] * ", cols, eachRow)
		s.line("for _ in range(listed):")
		s.line(pythonIndent, "row, col, value = map(int, input().split())")
		s.line(pythonIndent, "grid[", s.fromZero("row"), "][", s.fromZero("col"), "] = value")
	}
}
