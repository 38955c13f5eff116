// Package beside steps a mistaken search and the same search mended together, and
// finds the step at which they part. app/docs/mistakes.md describes it.
package beside

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var t = puzzle.T

const none = puzzle.NoEvent

// The two searches, as places in an array.
const (
	wrong = iota
	right
)

// Pair is two recorded searches, set against each other step by step.
type Pair struct {
	board *puzzle.Board
	sides [2]*search
	steps []step
	// parting is the first step in which they differ, and decisive that of the loss. Either may be none.
	parting, decisive int
	// loss is nil unless one step decides the answer.
	loss *loss
	// isSlow is true where the wrong code would run out of time.
	isSlow bool
}

// step has, for each search, how many of its events are done, and whether the last is this step's.
type step struct {
	done [2]int32
	acts [2]bool
}

// search is a trace, with the links between its events.
type search struct {
	*puzzle.Trace
	links []links
	// lastStart begins the list of the offers that follow no arrival.
	lastStart int32
	signs     map[int]string
	signOf    func(puzzle.Lane) string
	// followed has the takes that the search goes on with, once they are needed.
	followed map[visit][]int32
}

// visit is a cell at a cost.
type visit struct {
	cell puzzle.Cell
	cost int64
}

// links lead from an event to others, or are none.
type links struct {
	// taken is the take of a kept arrival, and lastOffer the last offer after it.
	taken, lastOffer int32
	// sibling is the offer before this one that follows the same arrival.
	sibling int32
	// twin is the other search's event for the same move of the same route.
	twin int32
}

// New records the code behind a Wrong, and the same code mended.
func New(m puzzle.Mistake, b *puzzle.Board, earlier []*puzzle.Board, w puzzle.Wrong, sign func(puzzle.Lane) string) (*Pair, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	if !puzzle.Traceable(b) {
		return nil, refuse(t("Stepping both searches needs a board of at most 1,600 cells.", "두 탐색을 나란히 보려면 보드가 1,600칸 이하여야 합니다."))
	}
	mistaken, mended := puzzle.Record(m, w.Variant, b, earlier)
	if mistaken == nil {
		return nil, refuse(t("There is no run of a mistake to step through.", "한 단계씩 볼 틀린 풀이가 없습니다."))
	}
	if mended.Cut || mistaken.Cut && !mistaken.Endless {
		return nil, refuse(t(
			"The searches on this board are too long to step through: each may take 8,000 steps at most. Try a smaller board.",
			"이 보드는 탐색이 너무 길어서 한 단계씩 볼 수 없습니다(탐색마다 최대 8,000단계). 더 작은 보드에서 해 보세요."))
	}
	if mistaken.Cut || (puzzle.Wrong{Output: mistaken.Output}).Prints(w.Output) {
		mistaken.Output = w.Output // which may be one of the lines that stand for no route
	}
	p := &Pair{board: b, sides: [2]*search{newSearch(mistaken, sign), newSearch(mended, sign)}, decisive: none, isSlow: w.Slow}
	p.findTwins()
	p.align()
	return p, nil
}

func refuse(cause puzzle.Text) error { return &puzzle.Error{Cause: cause} }

// Steps is the number of the last step. The first is 0.
func (p *Pair) Steps() int { return len(p.steps) - 1 }

// Parting is the first step in which the searches differ, or -1 if they never do.
func (p *Pair) Parting() int { return p.parting }

// Decisive is the step that costs the wrong search its answer: the parting, or a later one
// where they first part to no harm. It is -1 if no one step does, as where the code is only slow.
func (p *Pair) Decisive() int { return p.decisive }

func newSearch(trace *puzzle.Trace, sign func(puzzle.Lane) string) *search {
	s := &search{Trace: trace, lastStart: none, signs: map[int]string{}, signOf: sign}
	s.links = slices.Repeat([]links{{none, none, none, none}}, len(s.Events))
	for i := range s.Events {
		switch e := &s.Events[i]; {
		case e.IsOffer():
			last := s.lastOfferAfter(e.From)
			s.links[i].sibling, *last = *last, int32(i)
		case e.Act != puzzle.Print:
			s.links[e.From].taken = int32(i)
		}
	}
	return s
}

func (s *search) lastOfferAfter(arrival int32) *int32 {
	if arrival == none {
		return &s.lastStart
	}
	return &s.links[arrival].lastOffer
}

// offerLike finds the offer after an arrival that enters the same cell as another search's.
func (s *search) offerLike(other *puzzle.Event, arrival int32) int32 {
	i := *s.lastOfferAfter(arrival)
	for i != none && (s.Events[i].State.Cell != other.State.Cell || s.Events[i].Run != other.Run) {
		i = s.links[i].sibling
	}
	return i
}

// route lists the events that kept each arrival on the way to an offer, and then the offer.
func (s *search) route(offer int32) (events []int32) {
	for ; offer != none; offer = s.Events[offer].From {
		events = append(events, offer)
	}
	slices.Reverse(events)
	return events
}

// sign writes the lane of an event.
func (s *search) sign(e *puzzle.Event) string {
	lane := e.State.Lane
	if lane < 0 || e.Act == puzzle.Print {
		return ""
	}
	sign, isKnown := s.signs[lane]
	if !isKnown {
		sign = s.signOf(s.Lanes.At(lane))
		s.signs[lane] = sign
	}
	return sign
}

// event is what a search does in a step, or nil.
func (p *Pair) event(at step, side int) *puzzle.Event {
	if !at.acts[side] {
		return nil
	}
	return &p.sides[side].Events[at.done[side]-1]
}

// sameArrival reports whether an event of each search is about one state at one cost.
func (p *Pair) sameArrival(w, r *puzzle.Event) bool {
	return w.State.Cell == r.State.Cell && w.Cost == r.Cost && p.sides[wrong].sign(w) == p.sides[right].sign(r)
}

func (p *Pair) agree(at step) bool {
	w, r := p.event(at, wrong), p.event(at, right)
	if w == nil || r == nil || w.Act != r.Act {
		return false
	}
	if w.Act == puzzle.Print {
		return p.sides[wrong].Output == p.sides[right].Output
	}
	return p.sameArrival(w, r)
}
