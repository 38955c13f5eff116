package hunt

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// Call is how a judge calls a solution. Its input has a line of JSON for each
// parameter: the rows, and then any numbers. The zero Call is a judge that runs a
// program instead.
type Call struct {
	// Class is empty where the judge wants a plain function. A judge that wants a
	// method also implies the usual imports.
	Class, Name string
	Params      []string
	// StringRows is true where a row is a string, rather than a list of numbers.
	StringRows bool
}

// CallOf returns how a puzzle's judge calls a solution.
func CallOf(p *solver.Puzzle) Call {
	if !p.Function {
		return Call{}
	}
	name, params, _ := strings.Cut(strings.TrimSuffix(p.Call, ")"), "(")
	call := Call{Name: name, Params: strings.Split(params, ", ")}
	if class, method, isMethod := strings.Cut(name, "."); isMethod {
		call.Class, call.Name = class, method
	}
	call.StringRows = strings.Contains(input{p.Examples[0].Board()}.text(), `"`)
	return call
}

// String spells the call without its class, as in shortestPath(grid, k).
func (c Call) String() string { return c.Name + "(" + strings.Join(c.Params, ", ") + ")" }
