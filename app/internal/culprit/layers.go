package culprit

import "slices"

// trail is the layers in which the table may have a route's last state.
type trail struct {
	layers []string
	// isFree is true where no write shows the layer.
	isFree bool
}

func (t trail) allows(layer string) bool { return t.isFree || slices.Contains(t.layers, layer) }

func (t trail) isBroken() bool { return !t.isFree && len(t.layers) == 0 }

// trails follows best routes through the table's layers. Code that spoils a part of the state,
// as by losing a key, goes on writing the best route's cells and costs, but in other layers.
type trails struct {
	*replay
	known map[*arrival]trail
}

// layersBearOut reports whether some best way up to an arrival changes its layer only where it
// changes what it carries. If none does, the route may be lost earlier than it seems.
func (p *replay) layersBearOut(a *arrival) bool {
	all := trails{p, map[*arrival]trail{}}
	return slices.ContainsFunc(a.from, func(from *arrival) bool { return !all.to(from).isBroken() })
}

func (all trails) to(a *arrival) trail {
	if _, ok := all.known[a]; !ok {
		all.known[a] = all.follow(a)
	}
	return all.known[a]
}

func (all trails) follow(a *arrival) (own trail) {
	before := all.before(a)
	isWritten := false
	for _, i := range all.written[a.cell] {
		e := all.entries[i]
		if e.spot != all.spotOf(a.node) {
			continue
		}
		isWritten = true
		layer := all.layer(all.board, e.indices)
		if before.allows(layer) && all.mayHold(e, a.node) {
			own.layers = append(own.layers, layer)
		}
	}
	if !isWritten || len(a.from) == 0 {
		return before
	}
	return own
}

// before joins the trails that lead to an arrival.
func (all trails) before(a *arrival) trail {
	joined := trail{isFree: len(a.from) == 0}
	for _, from := range a.from {
		last := all.to(from)
		if last.isBroken() {
			continue
		}
		joined.isFree = joined.isFree || last.isFree || !carryAlike(from.state, a.state)
		joined.layers = append(joined.layers, last.layers...)
	}
	slices.Sort(joined.layers)
	joined.layers = slices.Compact(joined.layers)
	return joined
}

func carryAlike(a, b state) bool {
	a.cell = b.cell
	return a == b
}

// mayHold reports whether an entry's key allows a node, by what its layer means elsewhere.
func (p *replay) mayHold(e entry, n node) bool {
	return !slices.ContainsFunc(p.signs, func(s *sign) bool { return s.isOfKey() && s.rulesOut(n, e.write, p.model) })
}
