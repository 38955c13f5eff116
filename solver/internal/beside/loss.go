package beside

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// loss is the moment that decides the answer. One search, the leader, ends with a cheaper
// route than the other: the right one with the best route, or the wrong one by cheating.
// The loss is the last place where the other search is on that route and fails to go on with it.
type loss struct {
	leader int
	// before counts each search's events up to it.
	before [2]int32
	// isRefused is true where the other search does not make the move at all, after its arrival from.
	isRefused bool
	from      int32
}

// leader is the search that ends with the cheaper route, if one does.
func (p *Pair) leader() (side int, exists bool) {
	w, r := p.sides[wrong], p.sides[right]
	isCheaper := func(s, other *search) bool {
		return s.End != none && (other.End == none || s.Events[s.End].Cost < other.Events[other.End].Cost)
	}
	hasNoSearch := len(w.Events) == 1 && w.Output == ""
	switch {
	case w.Endless || hasNoSearch || w.Output == r.Output:
		return 0, false
	case isCheaper(w, r):
		return wrong, true
	}
	return right, isCheaper(r, w)
}

func (p *Pair) findLoss() *loss {
	leader, exists := p.leader()
	switch {
	case !exists:
		return nil
	case p.sides[leader].Frontier == puzzle.Sweep:
		return p.lossInSweep(leader)
	}
	lead, other := p.sides[leader], p.sides[1-leader]
	var found *loss
	// held is the other search's arrival that stands for the route so far.
	held, isOnRoute := int32(none), true
	for _, i := range lead.route(lead.End) {
		var lost *loss
		if isOnRoute {
			held, lost = p.follow(leader, i, held)
		}
		if !isOnRoute || lost != nil {
			held = p.equalArrival(leader, i) // an equally good one makes up for it
			isOnRoute = held != none
		}
		if lost != nil && !isOnRoute {
			found = lost
		}
	}
	if isOnRoute && other.Events[other.links[held].taken].Act != puzzle.Arrive {
		return newLoss(leader, lead.links[lead.End].taken, other.links[held].taken)
	}
	return found
}

func newLoss(leader int, own, others int32) *loss {
	l := &loss{leader: leader}
	l.before[leader], l.before[1-leader] = own, others
	return l
}

// follow finds the other search's arrival for one of the leader's, given that for the one before it.
// It returns a loss instead, if that search does not go on with the same move at the same cost.
func (p *Pair) follow(leader int, kept, from int32) (int32, *loss) {
	lead, other := p.sides[leader], p.sides[1-leader]
	e := &lead.Events[kept]
	offer := other.offerLike(e, from)
	if offer == none {
		l := newLoss(leader, kept, p.placeOfRefusal(leader, kept, from))
		l.isRefused, l.from = true, from
		return none, l
	}
	switch taken := other.links[offer].taken; {
	case other.Events[offer].Act != puzzle.Keep || other.Events[offer].Cost != e.Cost:
		return none, newLoss(leader, kept, offer)
	case taken == none: // its last act before printing was to stop
		return none, newLoss(leader, lead.links[kept].taken, int32(len(other.Events)-2))
	case other.Events[taken].Act == puzzle.Skip:
		return none, newLoss(leader, lead.links[kept].taken, taken)
	}
	return offer, nil
}

// placeOfRefusal is where a move that the other search does not make would come among its events.
func (p *Pair) placeOfRefusal(leader int, kept, from int32) (place int32) {
	lead, other := p.sides[leader], p.sides[1-leader]
	move := &lead.Events[kept]
	if from != none {
		place = other.links[from].taken + 1
	}
	comesBefore := func(e *puzzle.Event) bool {
		if e.Run < move.Run {
			return true
		}
		same := lead.offerLike(e, move.From)
		return e.IsOffer() && e.From == from && same != none && same < kept
	}
	for other.Events[place].Act != puzzle.Print && comesBefore(&other.Events[place]) {
		place++
	}
	return place
}

// equalArrival finds an arrival that the other search goes on with, in the state and at the cost of the leader's.
func (p *Pair) equalArrival(leader int, kept int32) int32 {
	lead, other := p.sides[leader], p.sides[1-leader]
	own := &lead.Events[kept]
	for _, i := range other.takesOf(visit{own.State.Cell, own.Cost}) {
		if e := &other.Events[i]; e.Run == own.Run && other.sign(e) == lead.sign(own) {
			return e.From
		}
	}
	return none
}

func (s *search) takesOf(v visit) []int32 {
	if s.followed != nil {
		return s.followed[v]
	}
	s.followed = map[visit][]int32{}
	for i := range s.Events {
		if e := &s.Events[i]; e.Act == puzzle.Take || e.Act == puzzle.Arrive {
			at := visit{e.State.Cell, e.Cost}
			s.followed[at] = append(s.followed[at], int32(i))
		}
	}
	return s.followed[v]
}

// lossInSweep finds the entry of the leader's route from which on the two tables differ.
func (p *Pair) lossInSweep(leader int) (found *loss) {
	lead := p.sides[leader]
	for i := lead.End; i != none; i = lead.Events[i].From {
		if p.agree(step{done: [2]int32{i + 1, i + 1}, acts: [2]bool{true, true}}) {
			break
		}
		found = newLoss(leader, i, i)
	}
	return found
}
