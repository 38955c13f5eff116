package hunt

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// LeastTime is the time limit of a run on a small input, where the judge states none.
const LeastTime = 3 * time.Second

type timeNeededKey struct{}

// TimeNeeded tells a Program, from its ctx, the time limit for Python and JavaScript. That is
// the judge's, if it states one. Otherwise it grows with the states that the input asks for.
func TimeNeeded(ctx context.Context) time.Duration {
	needed, _ := ctx.Value(timeNeededKey{}).(time.Duration)
	return max(LeastTime, needed)
}

type tinyKey struct{}

// IsTiny tells a Program, from its ctx, that its input has so few states that only a runaway
// search comes near the time limit. A slower machine then needs no more time.
func IsTiny(ctx context.Context) bool {
	tiny, _ := ctx.Value(tinyKey{}).(bool)
	return tiny
}

func withTimeNeeded(ctx context.Context, in input) context.Context {
	const mostTinyStates = 500
	ctx = context.WithValue(ctx, tinyKey{}, in.states() <= mostTinyStates)
	return context.WithValue(ctx, timeNeededKey{}, in.timeNeeded())
}

func (in input) timeNeeded() time.Duration {
	const statesPerSecond = 100_000
	if stated := LimitsOf(in[0].Puzzle, "Python").Time; stated > 0 {
		return stated
	}
	return LeastTime + time.Duration(in.states()/statesPerSecond)*time.Second
}

// states is the size of a textbook's tables for all the cases.
func (in input) states() (n int) {
	for _, b := range in {
		n += len(b.Cells) * solver.LanesOf(b).Len()
	}
	return n
}
