package language

import "strings"

const javaScriptIndent = "  "

func (s *starter) javaScriptFunction() {
	params := strings.Join(s.call.Params, ", ")
	// A judge that wants a method in Python gives JavaScript this form.
	if s.call.Class != "" {
		s.line("var ", s.call.Name, " = function (", params, ") {")
		s.javaScriptSearch(s.call.Params[0])
		s.line("};")
		return
	}
	s.line("function ", s.call.Name, "(", params, ") {")
	s.javaScriptSearch(s.call.Params[0])
	s.line("}")
}

// javaScriptSearch writes the body that is left to finish. Its grid may be "" for none.
func (s *starter) javaScriptSearch(grid string) {
	s.indent = javaScriptIndent
	if grid != "" {
		s.line("const rows = ", grid, ".length, cols = ", grid, "[0].length;")
	}
	s.line("// ", searchHere)
	s.line("return ", s.noRoute(), ";")
	s.indent = ""
}

func (s *starter) javaScriptProgram() {
	s.line("function solve(", s.arguments(), ") {")
	s.javaScriptSearch(s.grid())
	s.line("}")
	s.line()
	s.line(`const lines = require("fs").readFileSync(0, "utf8").trim().split(/\r?\n/);`)
	if len(s.Head) > 0 {
		s.line("let next = 0;")
		s.line(`const readNumbers = () => lines[next++].trim().split(" ").map(Number);`)
	}
	s.line()
	s.javaScriptCases()
	for i, names := range s.Head {
		s.line("const [", camelCase(strings.Join(names, ", ")), "] = readNumbers();")
		if i == 0 && s.EndsWithZero {
			s.line("if (", names[0], " === 0) break;")
		}
	}
	s.javaScriptMarkers()
	s.javaScriptCells()
	answer := "solve(" + s.arguments() + ")"
	if label := s.label("${test}"); label != "" {
		answer = "`" + label + "${" + answer + "}`"
	}
	s.line("console.log(", answer, ");")
	if s.hasCases() {
		s.indent = ""
		s.line("}")
	}
}

func camelCase(names string) string {
	return strings.ReplaceAll(strings.ReplaceAll(names, "_row", "Row"), "_col", "Col")
}

func (s *starter) javaScriptCases() {
	switch {
	case s.Counted:
		s.line("const [tests] = readNumbers();")
		s.line("for (let test = 1; test <= tests; test++) {")
		s.indent = javaScriptIndent
	case s.EndsWithZero:
		s.line("for (let test = 1; ; test++) {")
		s.indent = javaScriptIndent
	}
}

func (s *starter) javaScriptMarkers() {
	if s.Tagged {
		s.line(`const pairs = lines.shift().split(" ").filter((word) => word.includes("="));`)
		s.line(`const words = Object.fromEntries(pairs.map((word) => word.split("=")));`)
	}
	for _, name := range s.markers() {
		if s.Tagged {
			s.line("const ", name, " = words.", name, `.split(":").map(Number);`)
		} else {
			s.line("const ", name, " = [", s.fromZero(name+"Row"), ", ", s.fromZero(name+"Col"), "];")
		}
	}
}

func (s *starter) javaScriptCells() {
	rows, cols := s.size()
	text, eachRow := "lines[next++]", "const grid = Array.from({ length: "+rows+" }, () => "
	if rows == "" {
		text, eachRow = "line", "const grid = lines.map((line) => "
	}
	switch {
	case s.Cells == symbols:
		s.line(eachRow, text, ".trim());")
	case s.Cells == digits:
		s.line(eachRow, "Array.from(", text, ".trim(), Number));")
	case s.Cells == numbers && rows == "":
		s.line(eachRow, `line.split(" ").map((cell) => (cell === "#" ? null : Number(cell))));`)
	case s.Cells == numbers:
		s.line(eachRow, "readNumbers());")
	case s.Cells == listed:
		s.line(eachRow, "new Array(", cols, ").fill(0));")
		s.line("for (let i = 0; i < listed; i++) {")
		s.line(javaScriptIndent, "const [row, col, value] = readNumbers();")
		s.line(javaScriptIndent, "grid[", s.fromZero("row"), "][", s.fromZero("col"), "] = value;")
		s.line("}")
	}
}
