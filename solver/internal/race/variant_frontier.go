package race

import (
	"cmp"
	"slices"
)

// put adds the i-th arrival to those that wait. A sorted queue gives out what a heap would.
func (r *run) put(i int32) {
	at := len(r.waiting)
	if r.frontier.isHeap() {
		at, _ = slices.BinarySearchFunc(r.waiting, i, r.compare)
	}
	r.waiting = slices.Insert(r.waiting, at, i)
}

func (r *run) take() (i int32) {
	if r.frontier == stack {
		last := len(r.waiting) - 1
		i, r.waiting = r.waiting[last], r.waiting[:last]
		return i
	}
	i, r.waiting = r.waiting[0], r.waiting[1:]
	return i
}

// compare orders two arrivals as the heap does.
func (r *run) compare(i, j int32) int {
	a, b := r.queue[i], r.queue[j]
	if a.cost != b.cost {
		return cmp.Compare(a.cost, b.cost)
	}
	if r.frontier == heap {
		return cmp.Compare(i, j)
	}
	return cmp.Compare(r.tuple(a), r.tuple(b))
}

// tuple is a number that orders arrivals of one cost as the code's tuples do.
func (r *run) tuple(a arrival) int {
	place := int(a.cell)
	if r.frontier == heapByCol {
		place = place%r.board.Cols*r.board.Rows + place/r.board.Cols
	}
	return place*len(r.order) + slices.Index(r.order[:], int(a.heading))
}
