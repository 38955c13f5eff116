package problems

import (
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func forEach(t *testing.T, check func(*testing.T, *puzzle.Puzzle)) {
	for _, p := range All {
		t.Run(p.ID, func(t *testing.T) { check(t, p) })
	}
}

func TestEveryProblemIsStatedInFull(t *testing.T) {
	forEach(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, said := range append([]puzzle.Text{p.Name, p.Source, p.Ideas}, p.Rules...) {
			if said.En == "" || said.Ko == "" || said.En == said.Ko {
				t.Errorf("%q is not in both languages", said)
			}
		}
		if len(p.Rules) < 3 {
			t.Fatal("a statement has the task, the input and the output")
		}
		input, output := p.Rules[len(p.Rules)-2], p.Rules[len(p.Rules)-1]
		if !strings.HasPrefix(input.En, "Input: ") || !strings.HasPrefix(input.Ko, "입력: ") {
			t.Errorf("%q is not the input", input)
		}
		if !strings.HasPrefix(output.En, "Output: ") || !strings.HasPrefix(output.Ko, "출력: ") {
			t.Errorf("%q is not the output", output)
		}
	})
}

func TestAStatementAgreesWithItsData(t *testing.T) {
	forEach(t, func(t *testing.T, p *puzzle.Puzzle) {
		family := grid.Of(p)
		limits := family.Limits
		facts := []string{strings.TrimPrefix(p.Call, "Solution."), family.Format.NoRoute}
		for _, most := range []int{limits.Sides.Max, limits.MaxRows, limits.Numbers.Max, limits.Param.Max} {
			if most > 0 {
				facts = append(facts, strconv.Itoa(most))
			}
		}
		input, output := p.Rules[len(p.Rules)-2], p.Rules[len(p.Rules)-1]
		for _, said := range []string{input.En + output.En, input.Ko + output.Ko} {
			for _, fact := range facts {
				if !strings.Contains(strings.ReplaceAll(said, ",000", "000"), fact) {
					t.Errorf("%q does not mention %s", said, fact)
				}
			}
		}
	})
}

func TestExamplesAreSmallAndWithinTheLimits(t *testing.T) {
	forEach(t, func(t *testing.T, p *puzzle.Puzzle) {
		if len(p.Examples) < 1 || len(p.Examples) > 3 {
			t.Fatalf("%d examples", len(p.Examples))
		}
		for i, e := range p.Examples {
			b := e.Board()
			if err := b.Check(); err != nil {
				t.Fatalf("%s: %v", e.Name.En, err)
			}
			s := solve(b)
			if broken := grid.Of(p).Broken(b, s); broken != nil {
				t.Errorf("%s: %v", e.Name.En, broken)
			}
			if b.Rows > 9 || b.Cols > 11 {
				t.Errorf("%s is %d×%d, too large for a thumbnail", e.Name.En, b.Rows, b.Cols)
			}
			if i == 0 && !s.Found {
				t.Errorf("%s opens with the problem, and has no route", e.Name.En)
			}
		}
	})
}

// catches has the mistake that each problem is there to teach.
var catches = map[string]string{
	"maze": "right-down", "break-wall": "forgets-breaks", "break-walls": "forgets-breaks", "fewest-walls": "first-arrival",
	"cave": "right-down", "monkey": "forgets-jumps", "laser": "forgets-heading", "keys": "forgets-keys", "knight": "depth-first",
	"sword": "forgets-sword", "game-map": "depth-first", "ricochet": "mid-slide", "lever": "forgets-lever", "path-sum": "greedy",
	"diagonal": "no-squeeze", "obstacles": "forgets-breaks", "risk": "right-down", "hill": "steep-descent",
	"crucible": "long-run", "ultra-crucible": "early-stop", "reindeer": "forgets-heading",
}

func TestTheFirstExampleShowsTheCatch(t *testing.T) {
	forEach(t, func(t *testing.T, p *puzzle.Puzzle) {
		b, want := p.Examples[0].Board(), catches[p.ID]
		for _, m := range puzzle.LogicOf(p).Mistakes() {
			isWanted := m.ID == want || want == ""
			if isWanted && m.Run(b).Output != solve(b).Answer {
				return
			}
		}
		t.Errorf("the mistake %q gets it right", want)
	})
}
