package hunt

import (
	"cmp"
	"slices"
	"strings"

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
		for rank, run := range mistakes[i].Variants {
			all = append(all, variant{&mistakes[i], rank, run(mistakes[i].Example(), nil).Slow})
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return a.rank - b.rank })
	return all
}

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

// explains reports whether the variant would have failed just as the program did.
func (v variant) explains(o *outcome) bool {
	switch verdict := v.verdict(o.input); {
	case verdict == Timeout: // any other mistake is Slow only on a board too large to follow
		return v.slow && (o.verdict == Timeout || o.verdict == Crash && exhausted(o.detail))
	case verdict != o.verdict:
		return false
	case verdict != Wrong:
		return true
	}
	for i := range o.input {
		if len(o.got) != len(o.input) || !v.on(o.input, i).Prints(o.got[i]) {
			return false
		}
	}
	return true
}

// compare counts the cases of a run that the program or the variant failed, and
// those of them that both failed alike. A run that broke off counts as one case.
func (v variant) compare(o *outcome) (alike, failed int) {
	if o.verdict == Timeout || o.verdict == Crash || len(o.got) != len(o.input) {
		if v.explains(o) {
			return 1, 1
		}
		return 0, 1
	}
	for i, line := range o.got {
		if w := v.on(o.input, i); line != o.expected[i] || w.Output != o.expected[i] {
			failed++
			if line != o.expected[i] && w.Prints(line) {
				alike++
			}
		}
	}
	return alike, failed
}

// exhausted reports whether a crash reads as a lack of memory or of stack,
// which is how slow code often ends.
func exhausted(detail string) bool {
	detail = strings.ToLower(detail)
	return slices.ContainsFunc([]string{"memory", "bad_alloc", "recursion", "stack size", "stackoverflow"},
		func(word string) bool { return strings.Contains(detail, word) })
}

// likely is the likeness above which a mistake is worth naming.
const likely = 0.7

type suspect struct {
	variant
	// likeness is the share of the cases that either failed in which the program
	// and the variant failed alike.
	likeness float64
}

// suspects returns the variants that explain a failure, the most like the
// program first. One small board fits many mistakes; the other runs tell them apart.
func suspects(variants []variant, failure *outcome, history []*outcome) (found []suspect) {
	// Larger boards than a judge's would hold up the report for seconds.
	if failure.input.cells() > 1<<20 {
		return nil
	}
	for _, v := range variants {
		if !v.explains(failure) {
			continue
		}
		alike, all := 1, 1
		for _, o := range history {
			if o != failure {
				same, failed := v.compare(o)
				alike, all = alike+same, all+failed
			}
		}
		found = append(found, suspect{v, float64(alike) / float64(all)})
	}
	slices.SortStableFunc(found, func(a, b suspect) int { return cmp.Compare(b.likeness, a.likeness) })
	return found
}

// likelyMistakes names the best of the suspects, unless even they mostly differ
// from the program.
func likelyMistakes(found []suspect) (ids []string) {
	for _, s := range found {
		if s.likeness > likely && s.likeness == found[0].likeness && !slices.Contains(ids, s.mistake.ID) {
			ids = append(ids, s.mistake.ID)
		}
	}
	return ids
}
