package hunt

import "slices"

// crossExamine spends a few runs on boards that would clear the likely mistakes
// or tell them apart, since one small failure fits several.
func (k *shrinker) crossExamine() {
	const maxDuels = 4
	accused := k.accused()
	if len(accused) == 0 {
		return
	}
	var groups []input
	for range 2 * max(1, k.scout.puzzle.MaxCases) {
		groups = append(groups, k.scout.stumble(accused[0].variant, accused[0].fails))
	}
	for in := range k.scout.packed(slices.Values(groups)) {
		k.examine(in)
	}
	for range maxDuels {
		if accused = k.accused(); len(accused) < 2 || accused[0].likeness > accused[1].likeness {
			return
		}
		in := k.scout.separating(accused[0].variant, accused[1].variant)
		if in == nil {
			return // some mistakes fail on nearly the same boards
		}
		k.examine(in)
	}
}

// accused returns the best suspect of each mistake that is likely so far.
func (k *shrinker) accused() (best []suspect) {
	for _, s := range suspects(k.scout.variants, k.best, k.judge.history) {
		if s.likeness > likely && !slices.ContainsFunc(best, func(b suspect) bool { return b.mistake == s.mistake }) {
			best = append(best, s)
		}
	}
	return best
}

// examine runs an input, and keeps it if it is a smaller failure.
func (k *shrinker) examine(in input) {
	if smaller(in, k.best.input) {
		k.fails(in)
	} else {
		k.run(in)
	}
}

// separating returns an input on which two variants differ, or nil.
func (s *scout) separating(a, b variant) input {
	differ := func(in input) bool { return a.on(in, len(in)-1).Output != b.on(in, len(in)-1).Output }
	for _, v := range s.variants {
		if in := (input{v.mistake.Example()}); v.rank == 0 && in.side() <= smallSide && s.trial.Allows(in[0]) && differ(in) {
			return in
		}
	}
	return s.stumble(a, differ)
}
