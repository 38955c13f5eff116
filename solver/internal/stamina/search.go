package stamina

import (
	"math"
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// A visited cell and the border have the top bit set. That makes them higher
// than any climb, so one comparison decides a move.
const (
	visited    = 1 << 15
	heightMask = visited - 1
)

type search struct {
	grid puzzle.Padded
	// queue holds cell<<2 | the place in offsets of the move that entered it,
	// for every cell visited.
	queue []uint32
	// ends[n] is where the cells that are n moves away end in queue.
	ends []int32

	backwards
}

var searches = sync.Pool{New: func() any { return new(search) }}

func (s *search) offsets() [4]int { return [4]int{-s.grid.Width, 1, s.grid.Width, -1} }

// run searches breadth first, and returns the fewest moves to the goal, or -1.
func (s *search) run(b *puzzle.Board) int {
	s.grid.Load(b, visited)
	s.queue, s.ends = puzzle.Sized(s.queue, len(b.Cells)), s.ends[:0]
	var (
		cells, width, queue = s.grid.Cells, s.grid.Width, s.queue
		start, goal         = s.grid.Index(b.Start), s.grid.Index(b.Goal)
		head, tail          = 0, 1
	)
	queue[0] = uint32(start << 2)
	cells[start] |= visited
	for left := b.Params[startingStamina]; head < tail; left-- {
		s.ends = append(s.ends, int32(tail))
		if cells[goal]&visited != 0 {
			return len(s.ends) - 1
		}
		if left == 0 {
			break
		}
		for end := tail; head < end; head++ {
			at := int(queue[head] >> 2)
			reach := min(int(cells[at]&heightMask)+left, heightMask)
			if h := cells[at+1]; int(h) <= reach {
				cells[at+1], queue[tail] = h|visited, uint32((at+1)<<2|1)
				tail++
			}
			if h := cells[at+width]; int(h) <= reach {
				cells[at+width], queue[tail] = h|visited, uint32((at+width)<<2|2)
				tail++
			}
			if h := cells[at-1]; int(h) <= reach {
				cells[at-1], queue[tail] = h|visited, uint32((at-1)<<2|3)
				tail++
			}
			if h := cells[at-width]; int(h) <= reach {
				cells[at-width], queue[tail] = h|visited, uint32((at-width)<<2)
				tail++
			}
		}
	}
	return -1
}

// route reads the queue backwards, where each cell follows the one it came from.
func (s *search) route(goal puzzle.Cell, moves int) []puzzle.Cell {
	route, offsets := make([]puzzle.Cell, moves+1), s.offsets()
	at, i := s.grid.Index(goal), s.ends[moves]-1
	for ; moves >= 0; moves-- {
		for int(s.queue[i]>>2) != at {
			i--
		}
		route[moves] = s.grid.Cell(at)
		at -= offsets[s.queue[i]&3]
	}
	return route
}

// steepClimbs lists, after a failed run, the climbs into unvisited cells that
// were refused although some stamina was left.
func (s *search) steepClimbs(stamina int) (climbs [][2]puzzle.Cell) {
	entries, offsets := s.queue[:0], s.offsets()
	if levels := min(len(s.ends), stamina); levels > 0 {
		entries = s.queue[:s.ends[levels-1]]
	}
	for _, entry := range entries {
		at := int(entry >> 2)
		for _, offset := range offsets {
			if s.grid.Cells[at+offset]&visited == 0 {
				climbs = append(climbs, [2]puzzle.Cell{s.grid.Cell(at), s.grid.Cell(at + offset)})
			}
		}
	}
	return climbs
}

// backwards is the memory of leastStamina.
type backwards struct {
	need        []int32
	level, next []int32
	// firstWaiting[n] is 1 + the place in waiting of a list of cells that need n.
	firstWaiting []int32
	waiting      []waiter
}

type waiter struct{ cell, next int32 }

// leastStamina returns the least starting stamina that reaches the goal of the
// board in grid. The goal needs 0, and a move into a cell that needs n needs
// max(n+1, rise). Cells are settled in order of need, as in Dijkstra's search:
// n+1 is the next level, and a greater rise waits in a bucket of its own.
func (s *search) leastStamina(b *puzzle.Board) int {
	s.forget(b)
	cells, need, offsets := s.grid.Cells, s.need, s.offsets()
	start, goal := s.grid.Index(b.Start), s.grid.Index(b.Goal)
	need[goal] = 0
	s.level = append(s.level[:0], int32(goal))
	for n := int32(0); ; n++ {
		if need[start] == n {
			return int(n)
		}
		if int(n) < len(s.firstWaiting) {
			for i := s.firstWaiting[n]; i != 0; i = s.waiting[i-1].next {
				if cell := s.waiting[i-1].cell; need[cell] == n {
					s.level = append(s.level, cell)
				}
			}
		}
		next := s.next[:0]
		for _, at := range s.level {
			height := int32(cells[at] & heightMask)
			for _, offset := range &offsets {
				from := at + int32(offset)
				if need[from] <= n+1 {
					continue
				}
				if rise := height - int32(cells[from]&heightMask); rise <= n+1 {
					need[from] = n + 1
					next = append(next, from)
				} else if rise < need[from] {
					need[from] = rise
					s.waiting = append(s.waiting, waiter{from, s.firstWaiting[rise]})
					s.firstWaiting[rise] = int32(len(s.waiting))
				}
			}
		}
		s.level, s.next = next, s.level
		s.makeRoomToWait(len(b.Cells))
	}
}

// makeRoomToWait gives a rugged board, where most cells wait, its room at once.
// Growing by appends would leave four times as much as garbage.
func (s *search) makeRoomToWait(cells int) {
	if len(s.waiting) > cells/16 && cap(s.waiting) < cells {
		s.waiting = slices.Grow(s.waiting, cells)
	}
}

// forget makes every cell's need unknown, and the border's 0 so that it stays shut.
func (s *search) forget(b *puzzle.Board) {
	s.firstWaiting, s.waiting = puzzle.Sized(s.firstWaiting, b.Puzzle.MaxCell+1), s.waiting[:0]
	clear(s.firstWaiting)
	width := s.grid.Width
	s.need = puzzle.Sized(s.need, len(s.grid.Cells))
	clear(s.need[:2*width])
	clear(s.need[len(s.need)-width:])
	first := s.need[width : 2*width]
	for col := range b.Cols {
		first[col+1] = math.MaxInt32
	}
	for row := 2; row <= b.Rows; row++ {
		copy(s.need[row*width:], first)
	}
}
