package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// unmarkedClimbs is the variant that searches breadth first, but marks a cell
// only on a level or downward move. Its answers are right.
type unmarkedClimbs struct{}

// copies stands for equal entries in the queue, which are too many to hold.
type copies struct {
	cell  puzzle.Cell
	count int
}

func (u unmarkedClimbs) Explain(b *puzzle.Board, _ []*puzzle.Board, _ puzzle.Solution) puzzle.Wrong {
	return u.Run(b, nil)
}

func (unmarkedClimbs) Run(b *puzzle.Board, _ []*puzzle.Board) puzzle.Wrong {
	const tooMany = 10_000_000
	if len(b.Cells) > puzzle.MaxFollowedCells {
		return puzzle.TooLarge()
	}
	queue := layers{board: b, marked: make([]bool, len(b.Cells)), place: make([]int32, len(b.Cells))}
	queue.marked[b.Index(b.Start)] = true
	layer, taken := []copies{{b.Start, 1}}, 0
	for left := b.Params[startingStamina]; len(layer) > 0; left-- {
		for _, entry := range layer {
			taken += entry.count
			if taken > tooMany {
				return puzzle.Wrong{Slow: true, Astray: new(entry.cell), Note: t(
					"It queues this cell %d times over, and has passed ten million entries in all.",
					"이 칸 하나를 큐에 %d번 넣고, 전체로는 천만 번을 넘깁니다.").With(entry.count)}
			}
			if entry.cell == b.Goal {
				return puzzle.Wrong{Output: success}
			}
			queue.expand(entry, left)
		}
		layer = queue.takeNext()
	}
	return puzzle.Wrong{Output: failure}
}

// layers builds the queue's next layer: the entries that are one move further on.
type layers struct {
	board  *puzzle.Board
	marked []bool
	next   []copies
	// place is 1 + a cell's place in next, or 0.
	place []int32
}

func (l *layers) expand(from copies, left int) {
	b := l.board
	for _, step := range puzzle.Neighbours {
		to := puzzle.Add(from.cell, step)
		if !b.Contains(to) || l.marked[b.Index(to)] {
			continue
		}
		switch rise := b.At(to) - b.At(from.cell); {
		case left < max(rise, 1):
		case rise > 0:
			l.add(to, from.count)
		default:
			l.marked[b.Index(to)] = true
			l.add(to, 1)
		}
	}
}

func (l *layers) add(c puzzle.Cell, count int) {
	place := &l.place[l.board.Index(c)]
	if *place == 0 {
		l.next = append(l.next, copies{cell: c})
		*place = int32(len(l.next))
	}
	l.next[*place-1].count += count
}

func (l *layers) takeNext() []copies {
	layer := l.next
	l.next = nil
	for _, entry := range layer {
		l.place[l.board.Index(entry.cell)] = 0
	}
	return layer
}
