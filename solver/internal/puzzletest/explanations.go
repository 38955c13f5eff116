package puzzletest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
)

// Explanation is what Mistake.Explain says of a wrong output, for Model.Verify.
type Explanation struct {
	solver.Wrong
	// Mistake is the mistake's ID.
	Mistake string
	Board   *solver.Board
	Earlier []*solver.Board
	Right   solver.Solution
}

// Says reports whether the English note holds a phrase, and reads the numbers
// that stand in the places of its %d.
func (e Explanation) Says(phrase string, numbers ...any) bool {
	opening, _, _ := strings.Cut(phrase, "%")
	i := strings.Index(e.Note.En, opening)
	if i < 0 {
		return false
	}
	_, err := fmt.Sscanf(e.Note.En[i:], phrase, numbers...)
	return err == nil
}

// Expecting returns an error that names a claim unless the claim holds.
func Expecting(holds bool, claim string, args ...any) error {
	if holds {
		return nil
	}
	return fmt.Errorf("it is untrue that "+claim, args...)
}

// explanations holds that every wrong line that a variant prints is diagnosed,
// and that each mistake named for it is explained truly.
func explanations(t *testing.T, p *solver.Puzzle, m Model) {
	for _, mistake := range solver.Mistakes(p) {
		t.Run(mistake.ID, func(t *testing.T) {
			explained := 0
			boards := rapid.OneOf(nearExample(mistake), smallBoards(p, 7))
			checkProperty(t, func(t *rapid.T) {
				c := &checker{tester: t, m: m, b: boards.Draw(t, "board")}
				var earlier []*solver.Board
				if p.MaxCases > 1 && rapid.Bool().Draw(t, "earlier cases are known") {
					earlier = append([]*solver.Board{}, rapid.SliceOfN(smallBoards(p, 7), 0, 3).Draw(t, "earlier")...)
				}
				explained += c.explainsEachLine(mistake, earlier)
			})
			if explained == 0 && !mistake.Run(mistake.Example()).Slow {
				t.Error("it never went wrong")
			}
		})
	}
}

// nearExample draws a mistake's example with a few cells changed, as some
// mistakes go wrong on one random board in a thousand.
func nearExample(mistake solver.Mistake) *rapid.Generator[*solver.Board] {
	return rapid.Custom(func(t *rapid.T) *solver.Board {
		b := mistake.Example()
		place := rapid.IntRange(0, len(b.Cells)-1)
		for range rapid.IntRange(0, 4).Draw(t, "changes") {
			b.Cells[place.Draw(t, "to")] = b.Cells[place.Draw(t, "from")]
		}
		return b
	}).Filter(func(b *solver.Board) bool { return b.Check() == nil })
}

// explainsEachLine checks the wrong lines that a mistake prints, and counts them.
func (c *checker) explainsEachLine(mistake solver.Mistake, earlier []*solver.Board) int {
	right, _ := solver.Solve(c.b)
	e := Explanation{Board: c.b, Earlier: earlier, Right: right}
	if earlier == nil {
		e.Earlier = []*solver.Board{c.b}
	}
	var lines []string
	for _, run := range mistake.Variants {
		lines = append(lines, run(c.b, e.Earlier).Output)
	}
	slices.Sort(lines)
	lines = slices.DeleteFunc(slices.Compact(lines), func(line string) bool { return line == "" || line == right.Answer })
	for _, line := range lines {
		named := []solver.Mistake{mistake}
		if earlier == nil {
			named = solver.Diagnose(c.b, line)
		}
		isNamed := slices.ContainsFunc(named, func(other solver.Mistake) bool { return other.ID == mistake.ID })
		c.require(isNamed, "%s prints %s, and is not named for it", mistake.ID, line)
		for _, other := range named {
			w, ok := other.Explain(c.b, earlier, line)
			c.require(ok && w.Output == line, "%s is named for %s, but explained as %+v", other.ID, line, w)
			c.require(w.Astray != nil && c.b.Contains(*w.Astray), "%s goes astray nowhere", other.ID)
			c.worded(w.Note)
			e.Mistake, e.Wrong = other.ID, w
			err := c.m.Verify(e)
			c.require(err == nil, "%s: %v\nprints %s by %v; at %v: %s", other.ID, err, line, w.Route, *w.Astray, w.Note.En)
		}
	}
	return len(lines)
}
