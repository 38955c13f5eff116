package puzzle

// MaxDepth is how deep recursion is followed, which a browser's stack allows.
const MaxDepth = 700

// recursion tries every route of a puzzle whose moves all lead on.
type recursion struct {
	*Trace
	rules Rules
	// best is the table that the mistake lacks.
	best map[State]int64
}

// RecordRecursion records recursion that remembers nothing, and the same with a table of costs.
// The mistake's own variants only count its calls, as making them all would take too long.
func RecordRecursion(b *Board, output func(least int64) string) (wrong, right *Trace) {
	record := func(best map[State]int64, test, keep string) *Trace {
		r := recursion{NewTrace(SearchListing(Calls, test, keep, false), Calls, LanesOf(b)), b.Puzzle.logic.Rules(b), best}
		r.Endless = best == nil
		r.try(r.rules.Starts(), NoEvent, 0, 0)
		if r.End == NoEvent {
			return r.Finish(output(-1))
		}
		return r.Finish(output(r.Events[r.End].Cost))
	}
	return record(nil, "True", KeepOnly), record(map[State]int64{}, "cost < best[state]", KeepCost)
}

// try follows each of the moves after an arrival to its end.
func (r recursion) try(moves []Move, from int32, spent int64, depth int) {
	r.Cut = r.Cut || depth > MaxDepth
	for _, m := range moves {
		if r.Cut || m.Refused != Allowed {
			continue
		}
		cost := spent + m.Cost
		if known, isKnown := r.best[m.To]; isKnown && known <= cost {
			r.Offer(Drop, m.To, cost, from, known)
			continue
		}
		if r.best != nil {
			r.best[m.To] = cost
		}
		arrival := r.Offer(Keep, m.To, cost, from, NoEvent)
		if r.rules.Goal(m.To) {
			r.Take(Arrive, arrival)
			r.EndWith(arrival)
			continue
		}
		r.Take(Take, arrival)
		r.try(r.rules.Moves(m.To, cost, nil), arrival, cost, depth+1)
	}
}
