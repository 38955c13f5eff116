package grid

import (
	"math/bits"
	"slices"
)

// load is the breaks and jumps that a route has left, and the items that it holds.
type load struct {
	breaks, jumps int16
	held          Items
}

// label is a route that waits in the queue: where it stands and what it carries.
type label struct {
	// key is the route's price plus the estimate of what is left.
	key      uint64
	row, col int16
	load
	course uint8
	// parent is the place in the trail of the label before this one.
	parent int32
	// next links the labels of a bucket, or the unused ones. 0 ends a list.
	next int32
}

const (
	digitBits = 6
	digits    = 1 << digitBits
	// perDigit over 256 is near enough to 1/digitBits, and WebAssembly would really divide.
	perDigit = 256/digitBits + 1
	levels   = (64 + digitBits - 1) / digitBits
)

// queue is a radix heap: it takes no key below the last one that it gave out.
// A label's level is the highest digit in which its key differs from that one, so
// each bucket of level 0 holds one key. Of equal keys the newest goes first, which
// follows one promising route to its end before it tries another.
type queue struct {
	labels []label
	unused int32
	floor  uint64
	// filled has a bit for each bucket that has labels.
	filled  [levels]uint64
	buckets [levels][digits]int32
}

func (q *queue) reset() { *q = queue{labels: append(q.labels[:0], label{})} }

// push queues a label with the given key, and leaves the rest of it to the caller.
func (q *queue) push(key uint64) *label {
	i := q.unused
	if i == 0 {
		i = q.grow()
	}
	l := &q.labels[i]
	q.unused, l.key = l.next, key
	q.file(l, i)
	return l
}

// grow adds a label. It doubles the room, where append would soon copy far more often.
func (q *queue) grow() int32 {
	n := len(q.labels)
	if n == cap(q.labels) {
		q.labels = slices.Grow(q.labels, n)
	}
	q.labels = append(q.labels, label{})
	return int32(n)
}

func (q *queue) file(l *label, i int32) {
	level := uint(bits.Len64((l.key^q.floor)>>1)) * perDigit >> 8
	digit := l.key >> (level * digitBits % 64) % digits
	l.next, q.buckets[level][digit] = q.buckets[level][digit], i
	q.filled[level] |= 1 << digit
}

// pop returns a label with the least key, or nil. It is good until the next push.
func (q *queue) pop() *label {
	if q.filled[0] == 0 && !q.refill() {
		return nil
	}
	digit := bits.TrailingZeros64(q.filled[0]) % digits
	i := q.buckets[0][digit]
	l := &q.labels[i]
	q.buckets[0][digit] = l.next
	if l.next == 0 {
		q.filled[0] &^= 1 << digit
	}
	l.next, q.unused = q.unused, i
	return l
}

// refill spreads the lowest bucket over the levels below it, if there is one.
func (q *queue) refill() bool {
	level := 1
	for level < levels && q.filled[level] == 0 {
		level++
	}
	if level == levels {
		return false
	}
	digit := bits.TrailingZeros64(q.filled[level])
	first := q.buckets[level][digit]
	q.buckets[level][digit] = 0
	q.filled[level] &^= 1 << digit
	floor := q.labels[first].key
	for i := first; i != 0; i = q.labels[i].next {
		floor = min(floor, q.labels[i].key)
	}
	q.floor = floor
	for i := first; i != 0; {
		l := &q.labels[i]
		next := l.next
		q.file(l, i)
		i = next
	}
	return true
}
