package hunt

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// input is the cases of one run: valid boards, which nothing changes.
type input []*solver.Board

func (in input) text() string {
	text, _, _ := solver.Write(solver.Judge, "", in...) // fails only on invalid boards
	return text
}

func (in input) answers() []string {
	lines := make([]string, len(in))
	for i, b := range in {
		lines[i] = b.Puzzle.InCase(answer(b), i+1)
	}
	return lines
}

func (in input) cells() (n int) {
	for _, b := range in {
		n += len(b.Cells)
	}
	return n
}

// isLarge reports whether running every variant on the input would take seconds.
func (in input) isLarge() bool {
	const mostStates = 50_000
	return in.states() > mostStates
}

func (in input) side() (longest int) {
	for _, b := range in {
		longest = max(longest, b.Rows, b.Cols)
	}
	return longest
}

func (in input) largest() *solver.Board {
	return slices.MaxFunc(in, func(a, b *solver.Board) int { return len(a.Cells) - len(b.Cells) })
}

// asFirstCase gives the line printed for the i-th case the first case's label, if
// it has its own. Solvers and mistakes take every board for the first.
func (in input) asFirstCase(i int, line string) string {
	p := in[i].Puzzle
	if rest, isLabelled := strings.CutPrefix(line, p.InCase("", i+1)); isLabelled {
		return p.InCase("", 1) + rest
	}
	return line
}

func answer(b *solver.Board) string {
	line, _ := solver.Answer(b) // fails only on an invalid board
	return line
}

// smaller orders inputs by cases, then cells, then what the cells hold, then parameters.
func smaller(a, b input) bool { return slices.Compare(a.weights(), b.weights()) < 0 }

func (in input) weights() []int {
	values, params := 0, 0
	for _, b := range in {
		values += cellWeights(b)
		for _, v := range b.Params {
			params += v
		}
	}
	return []int{len(in), in.cells(), values, params}
}

func cellWeights(b *solver.Board) (sum int) {
	for _, v := range b.Cells {
		sum += weight(b.Puzzle, int(v))
	}
	return sum
}

// weight says how far from blank a cell is. The value of a tile means nothing, so all weigh alike.
func weight(p *solver.Puzzle, value int) int {
	if p.Look == solver.Walls {
		return min(value, 1)
	}
	return max(value-p.Blank, p.Blank-value)
}

// splitLines drops white space at the end of each line and of the text, as
// judges do.
func splitLines(text string) (lines []string) {
	const space = " \t\r\n\v\f"
	for line := range strings.Lines(strings.TrimRight(text, space)) {
		lines = append(lines, strings.TrimRight(line, space))
	}
	return lines
}

func joinLines(lines []string) string { return strings.Join(lines, "\n") }
