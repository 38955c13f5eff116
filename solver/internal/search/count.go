package search

import (
	"math/bits"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// tally counts some routes that come to a slot at one price.
type tally struct {
	slot   int32
	routes uint64
}

// counter counts best routes forwards, and so needs no table: a bit for each
// state, and the routes that wait at the search's frontier. Every move raises the
// price, so all the routes of one price are waiting before any of them is taken.
type counter struct {
	board *puzzle.Board
	rules puzzle.Rules
	// perCell is one more than the lanes, for a start in lane Fresh.
	perCell int
	// perMove is 1 where moves are part of the price.
	perMove int
	settled []uint64

	// waiting holds a level for each of prices: what is spent, above the moves.
	waiting map[record]*[]tally
	prices  heap
	// spare and places are memory to use again.
	spare  []*[]tally
	places []int32
	moves  []puzzle.Move
}

// CountTies gives what Table.Ties would for a board. Its moves must cost
// something, unless its rules tell that some are free.
func CountTies(b *puzzle.Board) uint64 {
	c := counter{board: b, rules: puzzle.LogicOf(b.Puzzle).Rules(b), waiting: map[record]*[]tally{}}
	c.perCell = puzzle.LanesOf(b).Len() + 1
	c.settled = make([]uint64, len(b.Cells)*c.perCell/64+1)
	if family, ok := c.rules.(puzzle.FamilyRules); ok && family.HasFreeMoves() {
		c.perMove = 1
	}
	for _, start := range c.rules.Starts() {
		c.offer(start.To, pack(start.Cost, 0), 1)
	}
	var ties uint64
	for ties == 0 && len(c.prices) > 0 {
		ties = c.takeLevel(c.prices.pop())
	}
	return ties
}

func (c *counter) slot(s puzzle.State) int32 {
	return int32(c.board.Index(s.Cell)*c.perCell + s.Lane - puzzle.Fresh)
}

func (c *counter) state(slot int32) puzzle.State {
	cell := int(uint32(slot) / uint32(c.perCell))
	return puzzle.State{Cell: puzzle.CellAt(c.board, cell), Lane: int(slot) - cell*c.perCell + puzzle.Fresh}
}

func (c *counter) isSettled(slot int32) bool { return c.settled[slot/64]>>(slot%64)&1 != 0 }

func (c *counter) offer(to puzzle.State, price record, routes uint64) {
	slot := c.slot(to)
	if c.isSettled(slot) {
		return
	}
	level := c.waiting[price]
	if level == nil {
		level = c.newLevel()
		c.waiting[price] = level
		c.prices.push(price)
	}
	*level = append(*level, tally{slot, routes})
}

func (c *counter) newLevel() *[]tally {
	last := len(c.spare) - 1
	if last < 0 {
		return new([]tally)
	}
	level := c.spare[last]
	c.spare, *level = c.spare[:last], (*level)[:0]
	return level
}

// takeLevel moves on from the states of one price, and counts the routes that end in them.
func (c *counter) takeLevel(price record) (ties uint64) {
	level := c.waiting[price]
	delete(c.waiting, price)
	for _, at := range c.settle(*level) {
		state := c.state(at.slot)
		if c.rules.Goal(state) {
			ties = puzzle.AddTies(ties, at.routes)
		}
		c.moves = c.rules.Moves(state, price.spent(), c.moves[:0])
		for i := range c.moves {
			if m := &c.moves[i]; m.Refused == puzzle.Allowed {
				c.offer(m.To, price+pack(m.Cost, c.perMove), at.routes)
			}
		}
	}
	c.spare = append(c.spare, level)
	return ties
}

// settle leaves one tally for each slot that no cheaper route has come to.
func (c *counter) settle(level []tally) []tally {
	// places is a hash table of 1 + a slot's place in merged. A map would take
	// as long to clear for a small level as for the largest.
	const golden = 0x9e3779b1
	sizeBits := bits.Len(uint(len(level))) + 1
	c.places = puzzle.Sized(c.places, 1<<sizeBits)
	clear(c.places)
	merged := level[:0]
	for _, at := range level {
		i := int(uint32(at.slot) * golden >> (32 - sizeBits))
		for c.places[i] != 0 && merged[c.places[i]-1].slot != at.slot {
			i = (i + 1) & (len(c.places) - 1)
		}
		switch {
		case c.places[i] != 0:
			same := &merged[c.places[i]-1]
			same.routes = puzzle.AddTies(same.routes, at.routes)
		case !c.isSettled(at.slot):
			c.settled[at.slot/64] |= 1 << (at.slot % 64)
			merged = append(merged, at)
			c.places[i] = int32(len(merged))
		}
	}
	return merged
}
