package hunt

import (
	"math"
	"slices"
	"time"
)

// Timing is how long the code took on a board of some size.
type Timing struct {
	Rows, Cols int
	Took       time.Duration
	// Unfinished is true where the run was stopped after that time.
	Unfinished bool
}

// The powers of a board's size by which time can grow.
const (
	// steepPower is more than a right search shows, with its heap and the noise of a busy machine.
	steepPower = 1.4
	// explosivePower is more than any likely polynomial.
	explosivePower = 3.5
)

// growth is the runs on one shape of board, from the smallest up.
type growth []*outcome

// startUp is the time of a run with next to nothing to do.
func (g growth) startUp() time.Duration {
	least := g[0].took
	for _, o := range g {
		least = min(least, o.took)
	}
	return least
}

// noise is the least work that can be told from none.
func (g growth) noise() time.Duration { return max(20*time.Millisecond, g.startUp()) }

// work is the time that a run spent on its input, or the noise if that is more.
func (g growth) work(o *outcome) time.Duration { return max(g.noise(), o.took-g.startUp()) }

func (g growth) isMeasurable(o *outcome) bool { return g.work(o) > g.noise() }

// power is the exponent by which the work grows with the board, between two runs.
func (g growth) power(from, to *outcome) float64 {
	sizes := float64(to.input.cells()) / float64(from.input.cells())
	if sizes <= 1 {
		return 0
	}
	return math.Log(float64(g.work(to))/float64(g.work(from))) / math.Log(sizes)
}

// finalPower is the exponent on the way to the last run. That was stopped, so it
// shows only a lower bound, and the steps before it count too.
func (g growth) finalPower() float64 {
	last := len(g) - 1
	from := max(0, last-3, slices.IndexFunc(g, g.isMeasurable)-1)
	return max(g.power(g[from], g[last-1]), g.power(g[last-1], g[last]))
}

// isSudden reports whether no run but the last took any time to speak of.
func (g growth) isSudden() bool { return len(g) < 2 || !g.isMeasurable(g[len(g)-2]) }

// excuses reports whether a timeout is just what these runs foretell of code that searches as
// right code does. An interpreter on a slow or busy machine runs out of time like that.
func (g growth) excuses(timeout *outcome) bool {
	const (
		fewestStates = 50_000
		slowestPace  = 20 * time.Microsecond
	)
	limit, last := timeout.input.timeNeeded(), g[len(g)-1]
	// A compiled language, or a limit that the visitor has set, stops sooner and has no excuse.
	hadInterpretersLimit := timeout.verdict == Timeout && max(timeout.took, timeout.waited) >= limit*9/10
	first := slices.IndexFunc(g, g.isMeasurable)
	if !hadInterpretersLimit || first < 0 || g[first] == last || last.input.states() < fewestStates {
		return false
	}
	isForetold := g.timeFor(timeout.input) >= limit/4
	return isForetold && g.pace() <= slowestPace && g.power(g[first], last) < steepPower
}

// pace is the work for each state in the last run.
func (g growth) pace() time.Duration {
	last := g[len(g)-1]
	return g.work(last) / time.Duration(last.input.states())
}

// timeFor is how long an input would take at that pace.
func (g growth) timeFor(in input) time.Duration { return g.pace() * time.Duration(in.states()) }

// timings gives the last few runs.
func (g growth) timings() (list []Timing) {
	const most = 5
	for _, o := range g[max(0, len(g)-most):] {
		b := o.input.largest()
		list = append(list, Timing{Rows: b.Rows, Cols: b.Cols, Took: o.took, Unfinished: o.verdict != Passed})
	}
	return list
}
