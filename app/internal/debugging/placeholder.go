package debugging

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// Placeholder is the outline of a JavaScript solution to a puzzle, for an empty code box.
func Placeholder(p *solver.Puzzle) string {
	if p.Function {
		return "function " + hunt.CallOf(p).String() + " {\n  // …\n  return answer;\n}"
	}
	lines, printed := "lines", "answer"
	if rules.IsCustom(p) {
		lines = "[words, ...rows]"
	}
	if label := p.InCase("", 1); label != "" {
		printed = "`" + strings.Replace(label, "1", "${n}", 1) + "${answer}`"
	}
	return "const " + lines + " = require('fs')\n  .readFileSync(0, 'utf8').trim().split('\\n');\n// …\nconsole.log(" + printed + ");"
}
