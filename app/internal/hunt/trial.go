package hunt

import "github.com/pathpad/pathpad/solver"

// trial makes and allows boards only as a program would read them. Where the
// judge writes both ends alike, a program starts from the first one, and what
// wrong code prints can depend on that.
type trial struct {
	*solver.Trial
	endsAlike bool
}

func newTrial(p *solver.Puzzle, small bool, seed uint64) (trial, error) {
	inner, err := solver.NewTrial(p, small, seed)
	return trial{Trial: inner, endsAlike: writesEndsAlike(p)}, err
}

func writesEndsAlike(p *solver.Puzzle) bool {
	b := p.Examples[0].Board()
	if p.From != "" || p.To != "" || b.Start == b.Goal {
		return false
	}
	text, lost, err := solver.Write(solver.Judge, "", reversed(b))
	return err == nil && lost == nil && text == input{b}.text()
}

func reversed(b *solver.Board) *solver.Board {
	next := *b
	next.Start, next.Goal = b.Goal, b.Start
	return &next
}

func (t trial) isBackwards(b *solver.Board) bool {
	return t.endsAlike && b != nil && b.Index(b.Start) > b.Index(b.Goal)
}

// asRead returns a board as a program would read it.
func (t trial) asRead(b *solver.Board) *solver.Board {
	if t.isBackwards(b) {
		return reversed(b)
	}
	return b
}

func (t trial) Allows(b *solver.Board) bool { return !t.isBackwards(b) && t.Trial.Allows(b) }

func (t trial) Random(side int) *solver.Board { return t.asRead(t.Trial.Random(side)) }

func (t trial) Extremes(side int) []*solver.Board {
	boards := t.Trial.Extremes(side)
	for i, b := range boards {
		boards[i] = t.asRead(b)
	}
	return boards
}
