package hunt

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// variant is one way of writing a known mistake.
type variant struct {
	mistake *solver.Mistake
	// rank is its place among the mistake's variants.
	rank int
	// slow is true where the mistake lies in the time that it takes.
	slow bool
}

// variantsOf lists every mistake's first variant, then the second ones, and so on.
func variantsOf(mistakes []solver.Mistake) (all []variant) {
	for i := range mistakes {
		m := &mistakes[i]
		example := m.Example()
		slow := m.Variants[0](example, nil).Slow
		for rank := range m.Variants {
			all = append(all, variant{mistake: m, rank: rank, slow: slow})
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return a.rank - b.rank })
	return all
}

// isUsual is false for the many variants that differ from an earlier one only in their order of directions.
func (v variant) isUsual() bool {
	const usualVariants = 16
	return v.rank < usualVariants
}

// on is what the variant does on the i-th case of an input.
func (v variant) on(in input, i int) solver.Wrong { return v.mistake.Variants[v.rank](in[i], in[:i]) }

// verdict is what the variant gets for an input.
func (v variant) verdict(in input) Verdict {
	verdict := Passed
	for i, b := range in {
		switch w := v.on(in, i); {
		case w.Slow:
			return Timeout
		case w.Output == "":
			return Crash
		case w.Output != answer(b):
			verdict = Wrong
		}
	}
	return verdict
}

func (v variant) fails(in input) bool { return v.verdict(in) != Passed }

// reproduces reports whether the variant would have done just as the program did.
func (v variant) reproduces(o *outcome) bool {
	switch v.verdict(o.input) {
	case Timeout:
		// A quick language may get through a board that is only just Slow.
		gotThrough := o.verdict == Passed && o.input.side() < mediumSide
		// Any other mistake is Slow only on a board too large to follow.
		return v.slow && (o.ranOut() || gotThrough)
	case Wrong:
		return o.verdict == Wrong && v.prints(o.input, o.got)
	case Crash:
		return o.verdict == Crash
	}
	return o.verdict == Passed || v.isNearlySlow(o)
}

// isNearlySlow allows for a slow language, which runs out on boards too small for the variant to count as Slow.
func (v variant) isNearlySlow(o *outcome) bool {
	if !v.slow || !o.explodes {
		return false
	}
	return slices.ContainsFunc(o.input, func(b *solver.Board) bool { return v.on(input{enlarged(b)}, 0).Slow })
}

// prints reports whether the variant prints just these lines for an input.
func (v variant) prints(in input, lines []string) bool {
	if len(lines) != len(in) {
		return false
	}
	for i, line := range lines {
		if !v.on(in, i).Prints(in.asFirstCase(i, line)) {
			return false
		}
	}
	return true
}

// reproducing returns those of the variants that reproduce a run. Of a large run it asks
// only the slow ones, which give up early, and lets the others stay.
func reproducing(variants []variant, o *outcome) (found []variant) {
	isLarge := o.input.isLarge()
	for _, v := range variants {
		if isLarge && !v.slow || v.reproduces(o) {
			found = append(found, v)
		}
	}
	return found
}

// reproducingLarge returns those of the first few variants that reproduce a large run.
func reproducingLarge(variants []variant, o *outcome) []variant {
	// More, or larger boards than a judge's, would hold up the report for seconds.
	const mostVariants, mostCells = 6, 1 << 20
	if o.input.cells() > mostCells {
		return nil
	}
	first := slices.Clone(variants[:min(len(variants), mostVariants)])
	return slices.DeleteFunc(first, func(v variant) bool { return !v.reproduces(o) })
}

func firstOfEachMistake(variants []variant) (first []variant) {
	for _, v := range variants {
		if !slices.ContainsFunc(first, v.sameMistake) {
			first = append(first, v)
		}
	}
	return first
}

// firstFewOfEachMistake thins out variants that many runs have not told apart, since each costs time in every run.
func firstFewOfEachMistake(variants []variant) (few []variant) {
	const most = 12
	counts := map[*solver.Mistake]int{}
	for _, v := range variants {
		counts[v.mistake]++
		if counts[v.mistake] <= most {
			few = append(few, v)
		}
	}
	return few
}

func (v variant) sameMistake(other variant) bool { return v.mistake == other.mistake }
