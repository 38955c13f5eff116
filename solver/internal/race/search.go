package race

import (
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// The tuned search is Dijkstra's with two states a cell, one for each axis. A
// step keeps the axis and a turn changes it in place, so there are only two
// edge costs, and a FIFO queue for each stays sorted without a heap.

// The flags of a cell. Those after wall are for the axis along a row, and
// shifted left by one for the axis along a column.
const (
	wall       = 1 << 0
	settled    = 1 << 1
	fromBefore = 1 << 3 // queued by a step from the left, or from above
	fromAfter  = 1 << 5
	byTurn     = 1 << 7 // settled by a turn, whatever step had queued it

	settledAny = settled | settled<<1
	closed     = settled | fromBefore | fromAfter
)

// A queue entry is cost<<costShift | cell<<1 | axis. The largest padded board
// has under 1<<22 cells, and the dearest road costs under 1<<37.
const (
	costShift = 23
	stateMask = 1<<costShift - 1
	noEntry   = 1<<63 - 1
)

type search struct {
	grid         puzzle.Padded
	steps, turns []int64
}

var searches = sync.Pool{New: func() any {
	return &search{steps: make([]int64, 1024), turns: make([]int64, 1024)}
}}

// run returns the least cost and the state in which it reaches the goal, or -1.
func (s *search) run(b *puzzle.Board) (cost int64, last int) {
	s.grid.Load(b, wall)
	var (
		cells, width = s.grid.Cells, s.grid.Width
		start, goal  = s.grid.Index(b.Start), s.grid.Index(b.Goal)
		step         = int64(b.Params[stepCost]) << costShift
		corner       = int64(b.Params[cornerCost]) << costShift

		stepHead, stepTail = 0, 2
		turnHead, turnTail = 0, 0
	)
	// A state that a step has queued needs no turn, unless turns are the cheaper.
	needless := settled
	if corner >= step {
		needless = closed
	}
	s.steps[0], s.steps[1] = int64(start<<1), int64(start<<1|1)
	cells[start] = fromBefore | fromBefore<<1
	for {
		s.steps, stepTail = makeRoom(s.steps, stepHead, stepTail)
		s.turns, turnTail = makeRoom(s.turns, turnHead, turnTail)
		stepHead, turnHead = 0, 0
		steps, turns := s.steps, s.turns
		for stepTail+2 < len(steps) && turnTail+1 < len(turns) {
			steps[stepTail], turns[turnTail] = noEntry, noEntry
			entry := min(steps[stepHead], turns[turnHead])
			turned := one(entry != steps[stepHead])
			stepHead, turnHead = stepHead+1-turned, turnHead+turned
			if entry == noEntry {
				return -1, 0
			}
			at, axis := int(entry&stateMask>>1), int(entry&1)
			flags := int(cells[at])
			if flags&(settled<<axis) != 0 {
				continue
			}
			cells[at] = uint16(flags | (settled|turned*byTurn)<<axis)
			if at == goal {
				return entry >> costShift, int(entry & stateMask)
			}
			turns[turnTail] = entry ^ 1 + corner
			turnTail += one(flags&(needless<<(axis^1)) == 0)

			stride, shut := 1+(width-1)*axis, wall|closed<<axis
			after, before := int(cells[at+stride]), int(cells[at-stride])
			forwards, backwards := one(after&shut == 0), one(before&shut == 0)
			cells[at+stride] = uint16(after | forwards*fromBefore<<axis)
			cells[at-stride] = uint16(before | backwards*fromAfter<<axis)
			steps[stepTail] = entry + step + int64(stride<<1)
			steps[stepTail+forwards] = entry + step - int64(stride<<1)
			stepTail += forwards + backwards
		}
	}
}

// one counts a condition without a branch, which is dear in Go's WebAssembly.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// makeRoom moves a queue to the front of a buffer that it at most half fills.
func makeRoom(queue []int64, head, tail int) (buffer []int64, length int) {
	buffer = queue
	if 2*(tail-head) > len(queue) {
		buffer = make([]int64, 2*len(queue))
	}
	return buffer, copy(buffer, queue[head:tail])
}

// walkBack visits the cells of the best road, from its last state to the start.
func (s *search) walkBack(start puzzle.Cell, last int, visit func(at int)) {
	at, axis := last>>1, last&1
	for first := s.grid.Index(start); at != first; {
		flags, stride := s.grid.Cells[at]>>axis, 1+(s.grid.Width-1)*axis
		if flags&byTurn != 0 {
			axis ^= 1
			continue
		}
		visit(at)
		if flags&fromBefore != 0 {
			at -= stride
		} else {
			at += stride
		}
	}
	visit(at)
}

func (s *search) route(start puzzle.Cell, last int) []puzzle.Cell {
	n := 0
	s.walkBack(start, last, func(int) { n++ })
	route := make([]puzzle.Cell, n)
	s.walkBack(start, last, func(at int) {
		n--
		route[n] = s.grid.Cell(at)
	})
	return route
}
