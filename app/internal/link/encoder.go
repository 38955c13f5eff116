package link

// Encode returns the fragment for a state, without the '#'. The board must
// pass Check. Its time is linear in the cells.
func Encode(s State) string {
	for e := NewEncoder(s); ; {
		if fragment, done := e.Step(); done {
			return fragment
		}
	}
}

// Encoder does Encode's work a pass at a time, for a caller that must not stall
// on a large board. The board must not change between steps.
type Encoder struct {
	state   State
	plan    *plan
	body    writer
	written bool
}

// NewEncoder returns an encoder that has done nothing yet.
func NewEncoder(s State) *Encoder { return &Encoder{state: fitted(s)} }

// Step makes the next pass. The last one gives the fragment, and spends the encoder.
func (e *Encoder) Step() (fragment string, done bool) {
	switch b := e.state.Board; {
	case e.plan == nil:
		e.plan = new(planCells(b))
	case !e.written:
		writeBoard(&e.body, b, *e.plan)
		writeFields(&e.body, &e.state)
		e.written = true
	default:
		return seal(b.Puzzle.ID, &e.body), true
	}
	return "", false
}
