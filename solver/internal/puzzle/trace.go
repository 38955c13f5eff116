package puzzle

import "slices"

// The limits of a recording, which runs again on every edit in the page.
const (
	MaxTracedCells = 1600
	MaxEvents      = 8000
)

// NoEvent stands where there is no event, no arrival or no rival.
const NoEvent = -1

// Act is what a search does in one event.
type Act uint8

// The acts. The first three are offers: what becomes of a move that the code allows.
const (
	Keep   Act = iota
	Drop       // its table turns the arrival away
	Void       // a sweep has no way into the state
	Take       // it takes an arrival off the frontier, to go on from it
	Skip       // it takes one, and passes over it
	Arrive     // it takes one, and counts it as the goal
	Print
)

// Frontier says which arrival a search takes next.
type Frontier uint8

// The frontiers.
const (
	Queue Frontier = iota
	Heap
	Stack
	Calls // recursion follows each arrival at once
	Sweep // loops fill a table in a fixed order, and take nothing
)

// Event is one thing that a search does with an arrival.
type Event struct {
	Act Act
	// Run counts the times that the search has begun again.
	Run uint8
	// From is the event that kept the arrival before this one, or for a take the arrival itself.
	From  int32
	State State
	Cost  int64
	// Rival is the cost in the table that an arrival is dropped for, or NoEvent if a mark does that.
	Rival int64
}

// IsOffer reports whether the event brings a new arrival.
func (e *Event) IsOffer() bool { return e.Act < Take }

// Trace is all that one program did on one board, as the program itself reports it.
type Trace struct {
	Code     Listing
	Frontier Frontier
	Lanes    Lanes
	// Endless is true of code whose mistake is the time that it takes.
	Endless bool

	Events []Event
	// End is the event that kept the arrival whose cost is printed.
	End int32
	// Output is empty if the code crashes, or is Cut short at a limit.
	Output string
	Cut    bool

	run uint8
	// kept has the event of each arrival that this run has kept. Searches know them by their places here.
	kept []int32
}

// NewTrace begins a recording.
func NewTrace(code Listing, frontier Frontier, lanes Lanes) *Trace {
	return &Trace{Code: code, Frontier: frontier, Lanes: lanes, End: NoEvent}
}

// Offer records what becomes of a move that follows a kept arrival, or of a start. It returns
// the place that the arrival has if it is kept.
func (t *Trace) Offer(act Act, to State, cost int64, from int32, rival int64) int32 {
	if from != NoEvent {
		from = t.kept[from]
	}
	place := int32(len(t.kept))
	if act == Keep {
		t.kept = append(t.kept, int32(len(t.Events)))
	}
	t.add(Event{Act: act, Run: t.run, From: from, State: to, Cost: cost, Rival: rival})
	return place
}

// Take records what becomes of a kept arrival when its turn comes.
func (t *Trace) Take(act Act, arrival int32) {
	e := t.Events[t.kept[arrival]]
	e.Act, e.From = act, t.kept[arrival]
	t.add(e)
}

func (t *Trace) add(e Event) {
	t.Events = append(t.Events, e)
	t.Cut = t.Cut || len(t.Events) >= MaxEvents
}

// EndWith notes the kept arrival that a run ends with, if it has one that beats the earlier runs.
func (t *Trace) EndWith(arrival int32) {
	if arrival == NoEvent {
		return
	}
	if end := t.kept[arrival]; t.End == NoEvent || t.Events[end].Cost < t.Events[t.End].Cost {
		t.End = end
	}
}

// Restart begins another run, with an empty table.
func (t *Trace) Restart() { t.run, t.kept = t.run+1, nil }

// Finish ends the recording with what the code prints.
func (t *Trace) Finish(output string) *Trace {
	if !t.Cut {
		t.Output = output
	}
	t.Events = append(t.Events, Event{Act: Print, Run: t.run, From: t.End})
	return t
}

// Traceable reports whether some boards are small enough, all together, to be searched for a recording.
func Traceable(boards ...*Board) bool {
	cells := 0
	for _, b := range boards {
		cells += len(b.Cells)
	}
	return cells <= MaxTracedCells
}

// Record keeps all that a variant of a mistake does on a board, and all that it does once
// mended. It takes earlier as Explain does. Both are nil if there is no such variant, or a board fails Check.
func Record(m Mistake, variant int, b *Board, earlier []*Board) (wrong, right *Trace) {
	if earlier == nil {
		earlier = []*Board{b}
	}
	isKnown := variant >= 0 && variant < len(m.variants)
	if !isKnown || isInvalid(b) || slices.ContainsFunc(earlier, isInvalid) {
		return nil, nil
	}
	return m.variants[variant].Record(b, earlier)
}
