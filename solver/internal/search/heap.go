package search

// heap is a binary min-heap. container/heap would box every record.
type heap []record

func (h *heap) push(r record) {
	items := append(*h, r)
	i := len(items) - 1
	for ; i > 0 && items[(i-1)/2] > r; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i], *h = r, items
}

func (h *heap) pop() record {
	items, n := *h, len(*h)-1
	top, last := items[0], items[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		// items[n] still holds last, so it is safe to look at.
		if items[child+1] < items[child] {
			child++
		}
		if items[child] >= last {
			break
		}
		items[i], i = items[child], child
	}
	items[i], *h = last, items[:n]
	return top
}
