package race

import (
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// variant is the usual search with something wrong in it. Given only an
// order, it is the right search.
type variant struct {
	// order is the order in which it tries the four directions.
	order [4]int
	keeps keepRule
	// slack is how many fifths of a corner an arrival may be dearer by.
	slack int64
	// departures has an entry for each time that the search is run, and the
	// cheapest result is printed. Nil means once, from the start.
	departures []departure
	// rightDown never tries to go up or left.
	rightDown bool
	// cornerOnly charges a turning step the corner, and not the step.
	cornerOnly bool
	frontier   frontier
	// skipsOutdated passes over an arrival whose cell has got a cheaper one since.
	skipsOutdated bool
	// turnsBack tries the way back too, for a corner, and passesGoal goes on from the goal.
	// Neither gains anything, but both leave marks.
	turnsBack, passesGoal bool
}

// frontier says which arrival a search takes next.
type frontier int

const (
	queue     frontier = iota // the oldest
	stack                     // the newest
	recursion                 // the newest, which meets the table only then
	heap                      // the cheapest, and of those the oldest
	heapByRow                 // the cheapest, and then as tuples of row, column and direction compare
	heapByCol                 // the same with the column before the row
)

func (f frontier) isHeap() bool { return f >= heap }

func (f frontier) isDepthFirst() bool { return f == stack || f == recursion }

// keepRule says which arrivals in a cell a search goes on with.
type keepRule int

const (
	eachHeading         keepRule = iota // the cheapest with each heading, which is right
	notDearer                           // any that costs no more than the cell's cheapest
	cheaper                             // any that costs less than the cell's cheapest
	soonest                             // any that has the fewest steps
	firstOnly                           // the first
	firstTaken                          // the first to be taken off a heap
	newHeading                          // the first with each heading, and any that costs no more than the cell's cheapest
	newHeadingOrCheaper                 // the same, but for one that only ties
)

// departure is how one run of a search begins.
type departure struct {
	// heading counts as the direction of the step before the first.
	heading  int
	fromGoal bool
}

// The headings: those of puzzle.Neighbours, and two more before the first step.
const (
	up = iota
	right
	down
	left
	anyHeading = puzzle.Fresh // no first step is a turn
	noHeading  = -2           // every first step is
)

var (
	fromStart = departure{heading: anyHeading}
	fromGoal  = departure{heading: anyHeading, fromGoal: true}
)

func (v variant) Run(b *puzzle.Board, _ []*puzzle.Board) puzzle.Wrong {
	runs, ok := v.runAll(b)
	if !ok {
		return puzzle.TooLarge()
	}
	return puzzle.Wrong{Output: cheapestRun(runs).output()}
}

// runAll runs the search from each departure. It reports false if one is too
// long to follow.
func (v variant) runAll(b *puzzle.Board) (runs []*run, ok bool) {
	if len(b.Cells) > puzzle.MaxFollowedCells {
		return nil, false
	}
	for _, d := range v.allDepartures() {
		r := newRun(v, b, d)
		if !r.search() {
			return nil, false
		}
		runs = append(runs, r)
	}
	return runs, true
}

func (v variant) allDepartures() []departure {
	if v.departures == nil {
		return []departure{fromStart}
	}
	return v.departures
}

// cheapestRun returns the run whose result is printed.
func cheapestRun(runs []*run) *run {
	cheapest := runs[0]
	for _, r := range runs[1:] {
		if r.cost() < cheapest.cost() {
			cheapest = r
		}
	}
	return cheapest
}

func (r *run) output() string {
	if r.end == none {
		return puzzle.NoRoute
	}
	return strconv.FormatInt(r.cost(), 10)
}

// rightPrice is what a step costs after one with the last heading.
func rightPrice(b *puzzle.Board, last, heading int) int64 {
	if isTurn(last, heading) {
		return int64(b.Params[stepCost] + b.Params[cornerCost])
	}
	return int64(b.Params[stepCost])
}

// price is what the variant charges for that step.
func (v *variant) price(b *puzzle.Board, last, heading int) int64 {
	if v.cornerOnly && isTurn(last, heading) {
		return int64(b.Params[cornerCost])
	}
	return rightPrice(b, last, heading)
}
