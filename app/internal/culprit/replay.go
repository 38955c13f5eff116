package culprit

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// replay works out which routes a run's writes belong to. A write shows only a cell and a
// cost, so it belongs to one of the nodes there that earlier writes lead to.
type replay struct {
	*view
	signs     []*sign
	keepsTies bool

	// offers holds the nodes that the stored ones lead to, and parents those that lead to each.
	offers  map[spot][]node
	parents map[node][]node
	stored  map[node]*stored
	// owners lists, for each entry of the view, the nodes that it may belong to.
	owners [][]node
	// last is the latest entry in each slot, and written lists each cell's entries.
	last    map[string]int
	written map[solver.Cell][]int
	// untouched holds the spots that the table had from the first, where a write would not show.
	untouched map[spot]bool
	// usesStale is true if the code was seen to go on from a node that it had replaced.
	usesStale bool
	// storesLeast is true if a store changed nothing because its route was too dear, rather than a tie.
	storesLeast bool
}

// stored is what is known of a node that the code may have stored.
type stored struct {
	isSure bool
	slot   string
	// isReplaced is true once its entry holds another node, and hasChild once a write is seen that only it explains.
	isReplaced, hasChild bool
}

func newReplay(v *view, signs []*sign, keepsTies bool) *replay {
	p := &replay{
		view: v, signs: signs, keepsTies: keepsTies, untouched: v.untouchedSpots(),
		offers: map[spot][]node{}, parents: map[node][]node{}, stored: map[node]*stored{},
		last: map[string]int{}, written: map[solver.Cell][]int{},
	}
	for _, n := range v.begin() {
		p.store(n, true, "")
	}
	passes := v.passes
	for i, e := range v.entries {
		for ; len(passes) > 0 && passes[0].order < e.order; passes = passes[1:] {
			p.takePass(passes[0])
		}
		p.take(i, e)
	}
	for _, s := range passes {
		p.takePass(s)
	}
	return p
}

// untouchedSpots finds the costs that need no write, such as a sum in place that adds 0.
func (v *view) untouchedSpots() map[spot]bool {
	spots := map[spot]bool{}
	t := v.run.trace.tables[v.table]
	if t == nil || !v.hasCosts() {
		return spots
	}
	for c := range v.byCell {
		spots[spot{c, v.costOf(number(t.fill))}] = !v.isHuge(number(t.fill))
	}
	for key, value := range t.first {
		if c, ok := v.cell(v.board, indicesOf(key)); ok {
			delete(spots, spot{c, v.costOf(number(t.fill))})
			spots[spot{c, v.costOf(number(value))}] = v.words["cells"] == "costs"
		}
	}
	isWritten := map[solver.Cell]bool{}
	for _, e := range v.entries {
		isWritten[e.cell] = true
	}
	for s := range spots {
		if isWritten[s.cell] || v.words["step"] != "0" {
			delete(spots, s)
		}
	}
	return spots
}

func (p *replay) take(i int, e entry) {
	isTaken := func(n node) bool { return p.stored[n] != nil && p.stored[n].isSure }
	owners := narrow(p.offers[e.spot], e.write, p.signs, p.model)
	if fresh := slices.DeleteFunc(slices.Clone(owners), isTaken); len(fresh) > 0 {
		owners = fresh
	}
	p.owners = append(p.owners, owners)
	p.creditParent(owners)
	if _, isRewritten := p.last[e.slot]; isRewritten {
		for n, s := range p.stored {
			s.isReplaced = s.isReplaced || s.slot == e.slot && !slices.Contains(owners, n)
		}
	}
	p.last[e.slot], p.written[e.cell] = i, append(p.written[e.cell], i)

	alike := 0
	for _, earlier := range p.written[e.cell] {
		if p.entries[earlier].spot == e.spot && slices.Equal(p.owners[earlier], owners) {
			alike++
		}
	}
	for _, n := range owners {
		p.store(n, alike >= len(owners), e.slot)
	}
	if p.keepsTies {
		for _, n := range p.offers[e.spot] {
			if p.mayHold(e, n) {
				p.store(n, true, e.slot)
			}
		}
	}
}

func (p *replay) creditParent(owners []node) {
	var parents []node
	for _, n := range owners {
		parents = append(parents, p.parents[n]...)
	}
	if len(parents) == 1 {
		s := p.stored[parents[0]]
		s.hasChild, p.usesStale = true, p.usesStale || s.isReplaced
	}
}

func (p *replay) store(n node, isSure bool, slot string) {
	if s := p.stored[n]; s != nil {
		s.isSure = s.isSure || isSure
		return
	}
	p.stored[n] = &stored{isSure: isSure, slot: slot}
	for _, to := range p.moves(n) {
		at := p.spotOf(to)
		if p.restarts && n.held != to.held {
			at.cost = to.cost // the first search writes the lever's cell too
		}
		if len(p.parents[to]) == 0 {
			p.offers[at] = append(p.offers[at], to)
		}
		p.parents[to] = append(p.parents[to], n)
		if p.untouched[at] {
			p.store(to, isSure, "")
		}
		for _, i := range p.written[to.cell] {
			e := p.entries[i]
			if p.keepsTies && e.spot == at && p.last[e.slot] == i && p.mayHold(e, to) {
				p.store(to, isSure, e.slot)
			}
		}
	}
}

// fate is whether the code went on from a node.
type fate int

const (
	unknown fate = iota
	wentOn
	lost
)

func (p *replay) fateOf(n node) fate {
	s := p.stored[n]
	switch {
	case s == nil:
		return lost
	case s.hasChild, s.isSure && (!s.isReplaced || p.usesStale):
		return wentOn
	case slices.ContainsFunc(p.next(n), p.wouldShow):
		return lost
	}
	return unknown
}

// wouldShow reports whether the table lacks a node that it would have taken, had it been offered.
func (p *replay) wouldShow(n node) bool {
	at := p.spotOf(n)
	isAsGood := func(i int) bool { return p.entries[i].cost <= at.cost }
	return p.stored[n] == nil && !p.isStart(n.cell) && !slices.ContainsFunc(p.written[n.cell], isAsGood)
}
