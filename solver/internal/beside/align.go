package beside

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// findTwins joins the events in which both searches deal with the same route.
func (p *Pair) findTwins() {
	w, r := p.sides[wrong], p.sides[right]
	for i := range w.Events {
		e, twin := &w.Events[i], int32(none)
		switch {
		case w.Frontier == puzzle.Sweep:
			twin = int32(i) // the loops are the same
		case e.Act == puzzle.Print:
		case e.From == none:
			twin = r.offerLike(e, none)
		case w.links[e.From].twin == none:
		case e.IsOffer():
			twin = r.offerLike(e, w.links[e.From].twin)
		default:
			twin = r.links[w.links[e.From].twin].taken
		}
		if twin != none {
			w.links[i].twin, r.links[twin].twin = twin, int32(i)
		}
	}
}

// align deals the events out to steps, so that the two of a loss share one.
func (p *Pair) align() {
	ends := [2]int32{int32(len(p.sides[wrong].Events)), int32(len(p.sides[right].Events))}
	p.steps = make([]step, 0, max(ends[wrong], ends[right]))
	var done [2]int32
	if p.loss = p.findLoss(); p.loss != nil {
		p.advance(done, p.loss.before)
		p.decisive = len(p.steps)
		acts := [2]bool{true, true}
		acts[1-p.loss.leader] = !p.loss.isRefused
		done = p.addStep(p.loss.before, acts)
	}
	p.advance(done, ends)
	p.parting = slices.IndexFunc(p.steps, func(at step) bool { return !p.agree(at) })
	if p.loss != nil && p.agree(p.steps[p.decisive]) {
		p.decisive, p.loss = none, nil
	}
}

// advance adds steps up to some events. Where both searches have the same kind of frontier,
// one waits for the other to catch up with its next event, so that they fall in step again.
func (p *Pair) advance(done, ends [2]int32) {
	keepsPace := p.sides[wrong].Frontier == p.sides[right].Frontier
	isAhead := func(side int) bool {
		twin := p.sides[side].links[done[side]].twin
		return twin > done[1-side] && twin < ends[1-side]
	}
	for done != ends {
		acts := [2]bool{done[wrong] < ends[wrong], done[right] < ends[right]}
		if keepsPace && acts[wrong] && acts[right] && isAhead(wrong) != isAhead(right) {
			acts = [2]bool{isAhead(right), isAhead(wrong)}
		}
		done = p.addStep(done, acts)
	}
}

func (p *Pair) addStep(done [2]int32, acts [2]bool) [2]int32 {
	for side, does := range acts {
		if does {
			done[side]++
		}
	}
	p.steps = append(p.steps, step{done, acts})
	return done
}
