package hunt

import (
	"context"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// Test is one input in the judge's format, and its right output.
type Test struct{ Input, Output string }

// Set is a judge's set of tests.
type Set struct {
	// Tests run from the smallest to the largest.
	Tests []Test
	// Survivors are the mistakes of which some variant passes every test, and
	// Needed is the number of tests that would have left none.
	Survivors []solver.Mistake
	Needed    int
	// Harmless are the mistakes that no board within the limits was found to catch.
	Harmless []solver.Mistake
}

// TestSet makes count different tests within the judge's limits. It spends them
// on the largest input first, then on the known mistakes, and then on samples,
// edge cases and random boards.
func TestSet(p *solver.Puzzle, count int, small bool, seed uint64) (Set, error) {
	f, err := newFinder(&clock{ctx: context.Background()}, p, small, seed)
	if err != nil {
		return Set{}, err
	}
	largest := slices.Collect(f.packed(f.extremes(f.trial.MaxSide())))
	slices.SortStableFunc(largest, func(a, b input) int { return b.cells() - a.cells() })
	candidates := slices.Clone(largest)
	const rounds = 3
	for range rounds {
		candidates = slices.AppendSeq(candidates, f.packed(f.catchers()))
	}
	usual := slices.DeleteFunc(slices.Clone(f.variants), func(v variant) bool { return !v.isUsual() })
	needed := coverRest(cover(candidates, usual), candidates, f.variants)
	set := Set{Needed: len(needed)}

	var chosen []input
	seen := map[string]bool{}
	add := func(in input) (room bool) {
		if text := in.text(); len(chosen) < count && !seen[text] {
			chosen = append(chosen, in)
			seen[text] = true
		}
		return len(chosen) < count
	}
	for _, in := range needed {
		add(in)
	}
	set.Survivors, set.Harmless = uncaught(f.variants, chosen, needed)
	if examples := f.examples(); len(examples) > 0 {
		add(input{examples[0]})
	}
	for _, in := range slices.AppendSeq(largest, f.packed(f.extremes(3))) {
		add(in)
	}
	for _, in := range f.plan() {
		if !add(in) {
			break
		}
	}

	slices.SortStableFunc(chosen, func(a, b input) int { return a.cells() - b.cells() })
	for _, in := range chosen {
		set.Tests = append(set.Tests, Test{Input: in.text(), Output: joinLines(in.answers()) + "\n"})
	}
	return set, nil
}

// isCaughtBy counts on a large input only to catch what is slow. Other variants take
// long to follow there, or give up, which would pass for being caught.
func (v variant) isCaughtBy(in input) bool { return (v.slow || in.side() < 3*smallSide) && v.fails(in) }

// coverRest adds to the chosen candidates one for each variant that they miss, if any catches it.
func coverRest(chosen, candidates []input, variants []variant) []input {
	for _, v := range variants {
		if v.isUsual() || slices.ContainsFunc(chosen, v.isCaughtBy) {
			continue
		}
		if i := slices.IndexFunc(candidates, v.isCaughtBy); i >= 0 {
			chosen = append(chosen, candidates[i])
		}
	}
	return chosen
}

// cover returns the first candidate and then, greedily, as few others as catch
// every variant that any of them catches.
func cover(candidates []input, variants []variant) (chosen []input) {
	// catches holds what each candidate catches that no chosen one does.
	catches := make([][]variant, len(candidates))
	for i, in := range candidates {
		catches[i] = slices.DeleteFunc(slices.Clone(variants), func(v variant) bool { return !v.isCaughtBy(in) })
	}
	for next := 0; next < len(candidates); {
		chosen = append(chosen, candidates[next])
		caught := slices.Clone(catches[next])
		for i := range catches {
			catches[i] = slices.DeleteFunc(catches[i], func(v variant) bool { return slices.Contains(caught, v) })
		}
		for i := range catches {
			if len(catches[i]) > len(catches[next]) {
				next = i
			}
		}
		if len(catches[next]) == 0 {
			break
		}
	}
	return chosen
}

// uncaught lists the mistakes with a variant that needed catches and chosen does
// not, and those that not even needed catches.
func uncaught(variants []variant, chosen, needed []input) (survivors, harmless []solver.Mistake) {
	survives, harmful := map[*solver.Mistake]bool{}, map[*solver.Mistake]bool{}
	for _, v := range variants {
		// chosen is the start of needed.
		first := slices.IndexFunc(needed, v.isCaughtBy)
		harmful[v.mistake] = harmful[v.mistake] || first >= 0
		survives[v.mistake] = survives[v.mistake] || first >= len(chosen)
	}
	for _, v := range variants {
		switch {
		case v.rank > 0:
		case survives[v.mistake]:
			survivors = append(survivors, *v.mistake)
		case !harmful[v.mistake]:
			harmless = append(harmless, *v.mistake)
		}
	}
	return survivors, harmless
}
