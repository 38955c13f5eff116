package grid

import (
	"math"
	"math/bits"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// astar is the search for any mix: A* over fewer states than Lanes has. A run is
// one stride, and breaks mostly have no lanes: routes come to a node in the order of
// their prices, so a later one matters only if it has more breaks left.
//
// A node is a cell, a course, the jumps left and the items held. A price is a cost
// shifted left by costShift, above what decides between routes of equal cost.
type astar struct {
	rules *Rules
	tariff
	estimate estimate
	strides  [len(compass) + 1][]stride
	courses  int
	// jumpStrides counts the jumps, which end each course's strides.
	jumpStrides int
	// hops stand in for the strides of the labels within inner.
	hops  [len(compass) + 1][]hop
	inner area

	// A node's place is the sum of its cell's, and of these for what it carries.
	perCourse, perJump, perBreak int
	perItems                     [1 << 8]int32

	// If mergesBreaks, spare holds for each node 1 + the most that a label
	// taken there had left. Otherwise bargains holds the complement of the least price
	// offered. So 0 is an unseen node in both, and fresh memory needs no filling.
	mergesBreaks bool
	spare        []int16
	bargains     []uint64

	queue queue
	// trail stays empty unless keepsTrail.
	trail      trail
	keepsTrail bool
	// reached marks cells. refused has, for each cell, the bit of each stride that a
	// door or a climb has kept out.
	reached []bool
	refused []uint16
}

// tariff is the words' numbers as the engine uses them.
type tariff struct {
	costShift uint
	// A move pays step, and perNumber times the number that it enters. None pays
	// less than cheapest.
	step, perNumber, cheapest uint64
	breaking, budget          uint64
	// wall is the value of a wall. Those below are numbers or open, and those above tiles.
	wall int
	// A cell of firstSpecial or more takes more than paying its number.
	firstSpecial int
	// breakUses is what a break takes of those left: 0 if any number is allowed.
	breakUses               int16
	shortestRun, longestRun int
}

// mostMoveBits has room for a route through MaxStates, and the estimate on top.
const mostMoveBits = 25

// reset prepares a search, in the memory of the last one if it can.
func (e *astar) reset(r *Rules, withRoute bool) {
	e.rules, e.keepsTrail, e.trail.length = r, withRoute, 0
	e.setTariff()
	e.estimate.reset(r)
	e.planStrides()
	e.clearNodes()
	e.inner = e.planHops()
	e.queue.reset()
	e.queueStarts()
}

func (e *astar) priceOf(cost int64) uint64 { return uint64(cost) << e.costShift }

func (e *astar) setTariff() {
	r := e.rules
	e.tariff = tariff{budget: math.MaxUint64, wall: int(r.Wall()), shortestRun: r.MinRun, longestRun: max(r.MaxRun, 1)}
	if r.Climb == None && r.Gait != Sliding {
		e.firstSpecial = e.wall
	}
	if r.Breaks != Any {
		e.breakUses = 1
	}
	costDecidesMoves := r.Order() == puzzle.BreadthFirst && r.Step > 0
	switch {
	case e.keepsTrail && !costDecidesMoves:
		e.costShift, e.step = mostMoveBits, 1
	case r.Breaks > 0: // with the fewest breaks first, no route of that cost does a node again
		e.costShift, e.breaking = uint(bits.Len(uint(r.Breaks))), 1
	}
	e.step += e.priceOf(int64(r.Step))
	e.breaking += e.priceOf(int64(r.Break))
	e.cheapest = e.step
	if r.Cells == puzzle.Numbers {
		e.perNumber = e.priceOf(1)
		e.cheapest += e.priceOf(int64(slices.Min(r.Board.Cells)))
	}
	if r.Budget != None {
		e.budget = e.priceOf(int64(r.Budget)+1) - 1
	}
}

func (e *astar) clearNodes() {
	r, cells := e.rules, len(e.rules.Board.Cells)
	e.perCourse, e.perBreak, e.perJump = cells, 0, cells*e.courses
	// Long runs make many offers, which would flood the queue unless bargains sift them.
	e.mergesBreaks = r.Breaks > 0 && r.MaxRun <= 1
	if r.Breaks > 0 && !e.mergesBreaks {
		e.perBreak, e.perJump = e.perJump, e.perJump*(r.Breaks+1)
	}
	nodes := 0
	for held := range int(r.Items) + 1 {
		if Items(held)&^r.Items == 0 {
			e.perItems[held] = int32(nodes)
			nodes += e.perJump * (r.Jumps + 1)
		}
	}
	if e.mergesBreaks {
		e.spare = zeroed(e.spare, nodes)
	} else {
		e.bargains = zeroed(e.bargains, nodes)
	}
	e.reached, e.refused = zeroed(e.reached, cells), e.refused[:0]
	if e.keepsTrail {
		e.refused = zeroed(e.refused, cells)
	}
}

// zeroed returns n zeros. It leaves new memory untouched, since the system hands
// it over page by page, and a search that goes straight to the goal needs few.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

func (e *astar) lane(course uint8, l load) int {
	return int(course)*e.perCourse + int(l.breaks)*e.perBreak + int(l.jumps)*e.perJump + int(e.perItems[l.held])
}

// run returns the least cost, or -1. The last label in the trail is the goal's.
func (e *astar) run() int64 {
	if e.inner != (area{}) {
		return e.runByHops()
	}
	cols := e.rules.Board.Cols
	for {
		l := e.queue.pop()
		if l == nil {
			return -1
		}
		row, col := int(l.row), int(l.col)
		node := row*cols + col + e.lane(l.course, l.load)
		if e.mergesBreaks {
			if e.spare[node] > l.breaks {
				continue
			}
			e.spare[node] = l.breaks + 1
		}
		movesLeft := e.estimate.moves(row, col, l.load)
		price := l.key - movesLeft*e.cheapest
		if !e.mergesBreaks && (e.bargains[node] != ^price || e.wastesJumps(node, l.load)) {
			continue
		}
		var place int32
		if e.keepsTrail {
			place = e.trail.add(l)
		}
		if movesLeft == 0 && e.rules.Ends(Walker{Cell: puzzle.Cell{Row: row, Col: col}, Held: l.held}) {
			return int64(price >> e.costShift)
		}
		e.expand(l, price, place)
	}
}

// wastesJumps reports whether a route has done as well as a node's with fewer jumps.
// A jump there and back wastes two, so looking that far keeps a search with
// thousands of jumps from using them all.
func (e *astar) wastesJumps(node int, l load) bool {
	for saved := 1; saved <= min(2, e.rules.Jumps-int(l.jumps)); saved++ {
		if e.bargains[node+saved*e.perJump] >= e.bargains[node] {
			return true
		}
	}
	return false
}

func (e *astar) queueStarts() {
	r := e.rules
	for _, m := range r.Begin() {
		if m.Refused != puzzle.Allowed {
			continue
		}
		c, cell, price := m.To.Cell, r.Board.Index(m.To.Cell), e.priceOf(m.Cost)
		full := load{breaks: int16(r.Breaks), jumps: int16(r.Jumps), held: m.To.Held}
		e.reached[cell] = true
		e.improves(cell+e.lane(0, full), price, full)
		l := e.queue.push(price + e.estimate.moves(c.Row, c.Col, full)*e.cheapest)
		l.row, l.col, l.load, l.course, l.parent = int16(c.Row), int16(c.Col), full, 0, noParent
	}
}

func (e *astar) route() []puzzle.Cell {
	return e.trail.route(e.rules.MaxRun > 0 && e.rules.Gait == Walking)
}

func (e *astar) reach() (reached []bool, blocked [][2]puzzle.Cell) {
	steps := e.rules.Steps()
	for cell, refused := range e.refused {
		for ; refused != 0 && !e.reached[cell]; refused &= refused - 1 {
			to := puzzle.CellAt(e.rules.Board, cell)
			blocked = append(blocked, [2]puzzle.Cell{puzzle.Sub(to, steps[bits.TrailingZeros16(refused)]), to})
		}
	}
	return slices.Clone(e.reached), blocked
}
