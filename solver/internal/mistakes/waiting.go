package mistakes

// frontier says which arrival a search takes next. The zero one is right for the words.
type frontier uint8

const (
	queue frontier = iota + 1 // the oldest
	heap                      // the cheapest, and of those the oldest
	stack                     // the newest
)

// waiting holds the numbers of the arrivals on a frontier.
type waiting struct {
	kind  frontier
	items []int32
	// tuple, if not nil, orders the places of equally cheap arrivals in a heap.
	tuple func(place int32) int
}

func (w *waiting) len() int { return len(w.items) }

func (w *waiting) put(i int32, arrivals []arrival) {
	w.items = append(w.items, i)
	if w.kind != heap {
		return
	}
	for at := len(w.items) - 1; at > 0; at = (at - 1) / 2 {
		if !w.swapIfSooner(at, (at-1)/2, arrivals) {
			return
		}
	}
}

func (w *waiting) take(arrivals []arrival) int32 {
	first, last := w.items[0], w.items[len(w.items)-1]
	if w.kind == queue {
		w.items = w.items[1:]
		return first
	}
	if w.kind == stack {
		w.items = w.items[:len(w.items)-1]
		return last
	}
	w.items[0] = last
	w.items = w.items[:len(w.items)-1]
	for child := 1; child < len(w.items); child = 2*child + 1 {
		parent := (child - 1) / 2
		if child+1 < len(w.items) && w.isSooner(child+1, child, arrivals) {
			child++
		}
		if !w.swapIfSooner(child, parent, arrivals) {
			break
		}
	}
	return first
}

func (w *waiting) isSooner(at, other int, arrivals []arrival) bool {
	a, b := w.items[at], w.items[other]
	switch {
	case arrivals[a].cost != arrivals[b].cost:
		return arrivals[a].cost < arrivals[b].cost
	case w.tuple != nil:
		return w.tuple(arrivals[a].place) < w.tuple(arrivals[b].place)
	}
	return a < b
}

func (w *waiting) swapIfSooner(child, parent int, arrivals []arrival) bool {
	if !w.isSooner(child, parent, arrivals) {
		return false
	}
	w.items[child], w.items[parent] = w.items[parent], w.items[child]
	return true
}
