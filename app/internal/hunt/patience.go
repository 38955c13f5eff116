package hunt

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// LeastTime is the time limit of a run on a small input.
const LeastTime = 3 * time.Second

type timeNeededKey struct{}

// TimeNeeded tells a Program, from its ctx, how long right code in a slow language
// may take. The length of the input does not: one line can ask for a million states.
func TimeNeeded(ctx context.Context) time.Duration {
	needed, _ := ctx.Value(timeNeededKey{}).(time.Duration)
	return max(LeastTime, needed)
}

func withTimeNeeded(ctx context.Context, in input) context.Context {
	return context.WithValue(ctx, timeNeededKey{}, in.timeNeeded())
}

func (in input) timeNeeded() time.Duration {
	const statesPerSecond = 100_000
	needed := LeastTime + time.Duration(in.states()/statesPerSecond)*time.Second
	if stated := in[0].Puzzle.TimeLimit; stated > 0 {
		return min(needed, forSlowLanguages(stated))
	}
	return needed
}

// forSlowLanguages lengthens a time limit as Baekjoon did for Python and Node.
func forSlowLanguages(stated time.Duration) time.Duration { return 3*stated + 2*time.Second }

// states is the size of a textbook's tables for all the cases.
func (in input) states() (n int) {
	for _, b := range in {
		n += len(b.Cells) * solver.LanesOf(b).Len()
	}
	return n
}
