package search

import "cmp"

// price is what routes are compared by: what they spend, and then their moves.
// Moves stay at 0 unless some can be free, so that equal costs tie.
type price struct {
	spent int64
	moves int32
}

func (p price) compare(o price) int {
	if p.spent != o.spent {
		return cmp.Compare(p.spent, o.spent)
	}
	return cmp.Compare(p.moves, o.moves)
}

func (p price) below(o price) bool {
	return p.spent < o.spent || p.spent == o.spent && p.moves < o.moves
}

// priceOf returns the best price found for a slot that has been seen.
func (t *Table) priceOf(slot int) price {
	p := price{spent: t.records[slot].spent()}
	if t.countsMoves {
		p.moves = t.moveCounts[slot]
	}
	return p
}

// after returns the price of a route that makes one more move.
func (t *Table) after(p price, cost int64) price {
	p.spent += cost
	if t.countsMoves {
		p.moves++
	}
	return p
}
