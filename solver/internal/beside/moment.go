package beside

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// mostListed is how many entries of a frontier are named.
const mostListed = 6

// Moment is both searches after one step.
type Moment struct {
	Sentence     puzzle.Text
	Wrong, Right Search
	// Parts is the cell that the parting or the decisive step is about. It is nil at other steps.
	Parts *puzzle.Cell
}

// Search is one search after a step.
type Search struct {
	// Code has as many lines as the other's, and Line is the current one, or -1.
	Code []string
	Line int
	Does puzzle.Text

	// Queue has the names and values of the first few that wait, the next one first. Queued counts them all.
	QueueName puzzle.Text
	Queue     []Entry
	Queued    int

	// Route leads to the arrival that it deals with, whose value and lane are in Value.
	// Drops is true if it will not go on with that. At the end, Route is the one that it prints.
	Route []puzzle.Cell
	Value string
	Drops bool
	// Least has, for each cell, the least cost that it has kept there, or -1.
	Least []int64
	// Output is empty until it has ended, and stays so if it crashes or runs out of time.
	Output string
}

// Entry is an arrival that waits. Differs is true if no such one waits in the other search.
type Entry struct {
	Name, Value string
	Differs     bool
}

// At returns both searches after a step, or after the nearest one that exists.
func (p *Pair) At(number int) Moment {
	number = min(max(number, 0), p.Steps())
	at := p.steps[number]
	m := Moment{Sentence: p.sentence(number), Parts: p.partingCell(number)}
	waiting := [2][]int32{p.sides[wrong].waiting(at.done[wrong]), p.sides[right].waiting(at.done[right])}
	for side, shown := range [...]*Search{&m.Wrong, &m.Right} {
		s := p.sides[side]
		shown.Code, shown.Line = p.code(side, p.line(number, side))
		shown.Does = p.does(number, side)
		shown.QueueName, shown.Queue, shown.Queued = frontierName(s.Frontier), p.entries(side, waiting), len(waiting[side])
		shown.Least = p.least(s.Events[:at.done[side]])
		if s.hasEnded(at.done[side]) {
			shown.Output = s.Output
		}
		p.showArrival(shown, number, side)
	}
	return m
}

func (s *search) hasEnded(done int32) bool { return int(done) == len(s.Events) }

// refusal reports whether a search sits a step out because it does not have the move that the other makes.
// From is its own arrival that the move would follow, or none for a start.
func (p *Pair) refusal(number, side int) (from int32, refuses bool) {
	at, other := p.steps[number], p.sides[1-side]
	switch {
	case at.acts[side]:
		return none, false
	case number == p.decisive:
		return p.loss.from, true
	}
	move := p.event(at, 1-side)
	if !move.IsOffer() || other.links[at.done[1-side]-1].twin != none || p.sides[side].hasEnded(at.done[side]) {
		return none, false
	}
	if move.From == none {
		return none, true
	}
	from = other.links[move.From].twin
	return from, from != none && p.sides[side].hasGoneOn(from, at.done[side])
}

// hasGoneOn reports whether a search has taken an arrival to try its moves, once some events are done.
func (s *search) hasGoneOn(arrival, done int32) bool {
	taken := s.links[arrival].taken
	return taken != none && taken < done && s.Events[taken].Act == puzzle.Take
}

func (p *Pair) isTurningPoint(number int) bool { return number == p.parting || number == p.decisive }

func (p *Pair) partingCell(number int) *puzzle.Cell {
	if !p.isTurningPoint(number) {
		return nil
	}
	sides := []int{wrong, right}
	if number == p.decisive {
		sides = []int{p.loss.leader}
	}
	for _, side := range sides {
		e := p.event(p.steps[number], side)
		if e != nil && e.Act != puzzle.Print && p.board.Contains(e.State.Cell) {
			return new(e.State.Cell)
		}
	}
	return nil
}

// latest is the offer of the arrival that a search dealt with last, or none.
func (s *search) latest(done int32) int32 {
	switch {
	case done == 0:
		return none
	case s.Events[done-1].IsOffer():
		return done - 1
	}
	return s.Events[done-1].From
}

// showArrival leaves a search that does not make the other's move where that move begins.
func (p *Pair) showArrival(shown *Search, number, side int) {
	s, done := p.sides[side], p.steps[number].done[side]
	offer, refuses := p.refusal(number, side)
	if !refuses {
		offer = s.latest(done)
	}
	if offer == none {
		return
	}
	e := &s.Events[offer]
	shown.Route = p.cells(s, offer)
	shown.Value = strings.TrimSpace(p.value(e.Cost) + " " + s.sign(e))
	if e.Act == puzzle.Void {
		shown.Value = "∞ " + s.sign(e)
	}
	isSkipped := s.Events[done-1].Act == puzzle.Skip
	shown.Drops = !refuses && (e.Act != puzzle.Keep || isSkipped)
}

// cells is the route to an offer, without a start that the code has misread off the board.
func (p *Pair) cells(s *search, offer int32) (route []puzzle.Cell) {
	for _, i := range s.route(offer) {
		if c := s.Events[i].State.Cell; p.board.Contains(c) {
			route = append(route, c)
		}
	}
	return route
}

// least looks only at the last run among some events.
func (p *Pair) least(events []puzzle.Event) []int64 {
	least := slices.Repeat([]int64{none}, len(p.board.Cells))
	for i := range events {
		e := &events[i]
		if e.Act != puzzle.Keep || e.Run != events[len(events)-1].Run || !p.board.Contains(e.State.Cell) {
			continue
		}
		if held := &least[p.board.Index(e.State.Cell)]; *held == none || e.Cost < *held {
			*held = e.Cost
		}
	}
	return least
}

// waiting lists the offers on the frontier once some events are done, the next to be taken first.
func (s *search) waiting(done int32) (offers []int32) {
	switch s.Frontier {
	case puzzle.Sweep:
		for i := done; int(i) < len(s.Events)-1; i++ {
			offers = append(offers, i)
		}
		return offers
	case puzzle.Calls:
		return s.calls(done)
	default:
	}
	for i := range done {
		if s.Events[i].Act == puzzle.Keep && s.turnOf(i) >= done {
			offers = append(offers, i)
		}
	}
	switch s.Frontier {
	case puzzle.Stack:
		slices.Reverse(offers)
	case puzzle.Heap:
		slices.SortFunc(offers, func(a, b int32) int {
			return cmp.Or(int(s.Events[a].Cost-s.Events[b].Cost), int(s.turnOf(a)-s.turnOf(b)))
		})
	default:
	}
	return offers
}

// turnOf is when a kept arrival is taken. Those that never are come after the end, in their order.
func (s *search) turnOf(kept int32) int32 {
	if taken := s.links[kept].taken; taken != none {
		return taken
	}
	return int32(len(s.Events)) + kept
}

// calls lists the arrivals whose calls have not returned, the innermost first.
func (s *search) calls(done int32) []int32 {
	if done == 0 || s.hasEnded(done) {
		return nil
	}
	offers := s.route(s.Events[done-1].From)
	slices.Reverse(offers)
	return offers
}

func (p *Pair) entries(side int, waiting [2][]int32) (entries []Entry) {
	s, other := p.sides[side], p.sides[1-side]
	for _, i := range waiting[side][:min(len(waiting[side]), mostListed)] {
		e := &s.Events[i]
		entry := Entry{Name: p.name(s, e)}
		if s.Frontier != puzzle.Sweep { // whose values are still to be worked out
			entry.Value = p.value(e.Cost)
			entry.Differs = !slices.ContainsFunc(waiting[1-side], func(j int32) bool {
				twin := &other.Events[j]
				return twin.Cost == e.Cost && twin.State.Cell == e.State.Cell && other.sign(twin) == s.sign(e)
			})
		}
		entries = append(entries, entry)
	}
	return entries
}

// name writes a state, counting as the board's problem does.
func (p *Pair) name(s *search, e *puzzle.Event) string {
	c, origin := e.State.Cell, p.board.Puzzle.Origin
	return "(" + strconv.Itoa(c.Row+origin) + ", " + strconv.Itoa(c.Col+origin) + ")" + s.sign(e)
}

// value writes a cost, or what it leaves of a budget.
func (p *Pair) value(cost int64) string {
	if p.board.Puzzle.Budget {
		cost = int64(p.board.Params[0]) - cost
	}
	return strconv.FormatInt(cost, 10)
}
