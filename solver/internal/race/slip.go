package race

import (
	"math"
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// slip is the usual queue search with something wrong in it.
type slip struct {
	order [4]int
	keeps keeping
	// slack is how many fifths of a corner an arrival may be dearer by.
	slack int64
	// headings are tried in turn as the heading before the first step.
	headings []int
	// forwards and backwards say from which ends the search is run.
	forwards, backwards bool
	rightDown, freeStep bool
	// cheapestFirst takes from a heap, and passes over outdated arrivals.
	cheapestFirst bool
}

// keeping says which arrivals in a cell a search goes on with.
type keeping int

const (
	eachHeading keeping = iota // the right way
	notDearer
	cheaper
	soonest
	firstOnly
)

// Headings before the first step, beside those of puzzle.Neighbours.
const (
	anyHeading = puzzle.Fresh
	noHeading  = -2
)

// A queue can come back to a cell many times, so its length has a bound too.
const maxSlipArrivals = 4 * puzzle.MaxSlipCells

const unreached = math.MaxInt64 / 8

type arrival struct {
	cost                         int64
	cell, heading, steps, parent int32
}

// attempt is one run of a slip's search.
type attempt struct {
	queue []arrival
	// held is the least cost kept for each cell and heading, and least for
	// each cell.
	held, least []int64
	// end is the cheapest arrival at the far end, or -1.
	end      int32
	backward bool
}

func (a *attempt) cost() int64 {
	if a.end < 0 {
		return unreached
	}
	return a.queue[a.end].cost
}

// outdated forgets an arrival if a cheaper one has since come to its cell.
func (a *attempt) outdated(at arrival, slack int64) bool {
	if at.cost <= a.least[at.cell]+slack {
		return false
	}
	if held := &a.held[4*at.cell+at.heading]; *held == at.cost {
		*held = unreached
	}
	return true
}

func (s slip) Run(b *puzzle.Board, _ []*puzzle.Board, right *puzzle.Solution) puzzle.Wrong {
	var best *attempt
	for _, backward := range [...]bool{false, true} {
		if backward && !s.backwards || !backward && !s.forwards {
			continue
		}
		for _, heading := range s.headings {
			a := s.search(b, heading, backward)
			if a == nil {
				return puzzle.TooLarge()
			}
			if best == nil || a.cost() < best.cost() {
				best = a
			}
		}
	}
	w := puzzle.Wrong{Output: puzzle.NoRoute}
	if best.end >= 0 {
		w.Output = strconv.FormatInt(best.cost(), 10)
	}
	if right != nil && right.Found {
		s.explain(b, best, right.Route, &w)
	}
	return w
}

func (s slip) search(b *puzzle.Board, heading int, backward bool) *attempt {
	if len(b.Cells) > puzzle.MaxSlipCells {
		return nil
	}
	from, to := b.Index(b.Start), b.Index(b.Goal)
	if backward {
		from, to = to, from
	}
	n := len(b.Cells)
	costs, steps := slices.Repeat([]int64{unreached}, 5*n), make([]int32, n)
	a := &attempt{held: costs[n:], least: costs[:n], end: -1, backward: backward}
	a.queue = append(make([]arrival, 0, 2*n), arrival{cell: int32(from), heading: int32(heading), steps: 1, parent: -1})
	a.least[from], steps[from] = 0, 1
	for i := int32(0); int(i) < len(a.queue); i++ {
		at := a.queue[i]
		if len(a.queue) > maxSlipArrivals {
			return nil
		}
		if int(at.cell) == to {
			if at.cost < a.cost() {
				a.end = i
			}
			continue
		}
		if s.cheapestFirst && a.outdated(at, s.slack*int64(b.Params[cornerCost])/5) {
			continue
		}
		for _, h := range s.order {
			step := puzzle.Neighbours[h]
			next := puzzle.Add(cellAt(b, at.cell), step)
			if !b.Contains(next) || b.At(next) != 0 || s.rightDown && step.Row+step.Col < 0 || i > 0 && int(at.heading) == h^2 {
				continue
			}
			cell, cost := b.Index(next), at.cost+s.price(b, int(at.heading), h)
			// An arrival no cheaper than one with the same heading changes nothing,
			// and dropping it spares the exponential time that some slips take.
			if cost >= a.held[4*cell+h] || s.drops(b, cost-a.least[cell], steps[cell], at.steps+1) {
				continue
			}
			a.held[4*cell+h], a.least[cell], steps[cell] = cost, min(cost, a.least[cell]), at.steps+1
			a.queue = append(a.queue, arrival{cost, int32(cell), int32(h), at.steps + 1, i})
			for n := len(a.queue) - 1; s.cheapestFirst && a.queue[n-1].cost > cost; n-- {
				a.queue[n-1], a.queue[n] = a.queue[n], a.queue[n-1]
			}
		}
	}
	return a
}

func (s slip) price(b *puzzle.Board, from, to int) int64 {
	switch {
	case from == anyHeading || from == to:
		return int64(b.Params[stepCost])
	case s.freeStep:
		return int64(b.Params[cornerCost])
	}
	return int64(b.Params[stepCost] + b.Params[cornerCost])
}

// drops is given how much dearer an arrival is than the cell's cheapest, and
// the length of the last one kept there (0 if none) and of this one.
func (s slip) drops(b *puzzle.Board, dearer int64, keptSteps, steps int32) bool {
	switch s.keeps {
	case notDearer:
		return 5*dearer > s.slack*int64(b.Params[cornerCost])
	case cheaper:
		return dearer >= 0
	case soonest:
		return keptSteps != 0 && steps > keptSteps
	case firstOnly:
		return keptSteps != 0
	}
	return false
}

func cellAt(b *puzzle.Board, index int32) puzzle.Cell {
	return puzzle.Cell{Row: int(index) / b.Cols, Col: int(index) % b.Cols}
}

// explain adds the search's own route, and the first place where it prices a
// route wrongly or loses the best one.
func (s slip) explain(b *puzzle.Board, a *attempt, best []puzzle.Cell, w *puzzle.Wrong) {
	for i := a.end; i >= 0; i = a.queue[i].parent {
		w.Route = append(w.Route, cellAt(b, a.queue[i].cell))
	}
	best = slices.Clone(best)
	if a.backward {
		slices.Reverse(best)
	} else {
		slices.Reverse(w.Route)
	}
	if s.freeStep {
		best = w.Route
	}
	var cost int64
	last := anyHeading
	for i := 1; i < len(best) && w.Astray == nil; i++ {
		step := puzzle.Cell{Row: best[i].Row - best[i-1].Row, Col: best[i].Col - best[i-1].Col}
		h, cell := slices.Index(puzzle.Neighbours, step), b.Index(best[i])
		cost += slip{}.price(b, last, h)
		switch {
		case s.freeStep && last != anyHeading && last != h:
			w.Astray, w.Note = &best[i-1], t("Turning here, it charges %d, not %d.", "여기서 꺾을 때 %[2]d 대신 %[1]d만 더합니다.").
				With(s.price(b, last, h), slip{}.price(b, last, h))
		case s.freeStep || a.held[4*cell+h] <= cost:
		case s.rightDown:
			w.Astray, w.Note = &best[i-1], t("The best road goes up or left from here, which it never tries.",
				"최선의 도로는 여기서 위나 왼쪽으로 가는데, 이 코드는 그쪽을 보지 않습니다.")
		case i == 1:
			w.Astray, w.Note = &best[0], t("It charges a corner for the best road's first step.", "최선의 도로의 첫 이동에 코너 비용을 더합니다.")
		case s.keeps == soonest || s.keeps == firstOnly:
			w.Astray, w.Note = &best[i], t("Another road got here first, so it drops the best one.", "다른 도로가 여기에 먼저 도착해서 최선의 도로를 버립니다.")
		default:
			w.Astray, w.Note = &best[i], t(
				"The best road gets here for %d and is dropped, as another gets here for %d with a different heading.",
				"최선의 도로는 여기까지 비용이 %d인데, 다른 방향에서 온 도로(비용 %d) 때문에 버려집니다.").With(cost, a.least[cell])
		}
		last = h
	}
}
