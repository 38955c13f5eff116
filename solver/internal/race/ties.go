package race

import (
	"math"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// roads stands for all the roads that reach one state at one cost. A state is
// cell<<1 | axis on the padded board, as in the tuned search.
type roads struct {
	cost  int64
	count uint64
	state int32
}

// fifo is a queue that uses its memory again.
type fifo struct {
	items []roads
	head  int
}

func (q *fifo) frontCost() int64 {
	if q.head == len(q.items) {
		return math.MaxInt64
	}
	return q.items[q.head].cost
}

// compact drops the items that have been taken, once they are the greater part.
func (q *fifo) compact() {
	if 2*q.head > len(q.items) {
		q.items, q.head = append(q.items[:0], q.items[q.head:]...), 0
	}
}

// levels is Dijkstra's search, a whole level of equal cost at a time. A
// step has only two prices, so a FIFO queue for each stays sorted.
type levels struct {
	straight, turning fifo
	level             []roads
	// number is 1 + the states settled before a state, 0 until it is settled
	// itself, and -1 for a wall. earlier counts those of the levels before this.
	number  []int32
	earlier int32
	// strides are the offsets between states along each axis.
	strides [2]int32
}

type tieCounter struct{}

// CountTies counts the best roads, in time and memory linear in the cells.
func (tieCounter) CountTies(b *puzzle.Board) uint64 {
	if b.Start == b.Goal {
		return 1
	}
	var grid puzzle.Padded
	grid.Load(b, wall)
	c := levels{number: make([]int32, 2*len(grid.Cells)), strides: [2]int32{2, 2 * int32(grid.Width)}}
	for i, cell := range grid.Cells {
		if cell == wall {
			c.number[2*i], c.number[2*i+1] = -1, -1
		}
	}
	step, corner := int64(b.Params[stepCost]), int64(b.Params[cornerCost])
	start, goal := int32(grid.Index(b.Start)), int32(grid.Index(b.Goal))
	// The first step is straight along either axis.
	c.queueSteps(&c.straight, roads{cost: step, count: 1, state: start << 1})
	c.queueSteps(&c.straight, roads{cost: step, count: 1, state: start<<1 | 1})

	var ties uint64
	for ties == 0 && c.nextLevel() {
		for _, r := range c.level {
			if r.state>>1 == goal {
				ties = puzzle.AddTies(ties, r.count)
			}
			c.queueSteps(&c.straight, roads{r.cost + step, r.count, r.state})
			c.queueSteps(&c.turning, roads{r.cost + step + corner, r.count, r.state ^ 1})
		}
	}
	return ties
}

// queueSteps queues the roads, already charged, one cell either way along their axis.
func (c *levels) queueSteps(q *fifo, r roads) {
	stride := c.strides[r.state&1]
	for _, to := range [...]int32{r.state - stride, r.state + stride} {
		if c.number[to] == 0 {
			q.items = append(q.items, roads{r.cost, r.count, to})
		}
	}
}

// nextLevel settles the states at the least cost that is queued, if any is.
func (c *levels) nextLevel() bool {
	cost := min(c.straight.frontCost(), c.turning.frontCost())
	if cost == math.MaxInt64 {
		return false
	}
	c.earlier += int32(len(c.level))
	c.level = c.level[:0]
	c.settle(&c.straight, cost)
	c.settle(&c.turning, cost)
	return true
}

// settle moves the roads of one cost from a queue to the level.
func (c *levels) settle(q *fifo, cost int64) {
	for ; q.frontCost() == cost; q.head++ {
		r := q.items[q.head]
		switch number := c.number[r.state]; {
		case number == 0:
			c.level = append(c.level, r)
			c.number[r.state] = c.earlier + int32(len(c.level))
		case number > c.earlier:
			same := &c.level[number-c.earlier-1]
			same.count = puzzle.AddTies(same.count, r.count)
		}
	}
	q.compact()
}
