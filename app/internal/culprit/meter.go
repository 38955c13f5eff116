package culprit

import "github.com/pathpad/pathpad/solver"

// surelyInfinity is beyond the cost of any route on a board that is compared.
const surelyInfinity = 100_000_000

// spot is a cell, and a cost as a meter counts it.
type spot struct {
	cell solver.Cell
	cost int64
}

// meter turns the numbers of a table into costs on one board, and back.
type meter struct {
	*graph
	counting
	scale
}

func (m meter) costOf(raw int64) int64 {
	if raw == none {
		return none
	}
	return (raw - m.offset(m.graph)) * m.sign * m.unit
}

func (m meter) raw(cost int64) int64 { return cost/m.unit*m.sign + m.offset(m.graph) }

func (m meter) spotOf(n node) spot { return spot{n.cell, m.of(m.graph, n)} }

// least is the best arrival in a cell, or nil.
func (m meter) least(c solver.Cell) (least *arrival) {
	for _, a := range m.byCell[c] {
		if least == nil || m.spotOf(a.node).cost < m.spotOf(least.node).cost {
			least = a
		}
	}
	return least
}

// counting is a way of counting a route's cost.
type counting struct {
	isBackward bool
	// isUnpaid leaves out a cell's own number, and restarts counts afresh from the lever.
	isUnpaid, restarts bool
}

func (c counting) of(g *graph, n node) int64 {
	cost := n.cost
	if c.isUnpaid {
		cost -= g.price(n.cell)
	}
	if c.restarts && n.held&heldLever != 0 {
		cost -= g.leverCost
	}
	return cost
}

func countings(g *graph) (all []counting) {
	for _, isBackward := range []bool{false, true} {
		all = append(all, counting{isBackward: isBackward})
		if g.words["cells"] == "costs" {
			all = append(all, counting{isBackward: isBackward, isUnpaid: true})
		}
	}
	if g.items&heldLever != 0 {
		all = append(all, counting{restarts: true})
	}
	return all
}

// scale turns a cost into a table's number: sign × cost ÷ unit + offset.
type scale struct {
	sign, unit int64
	// The offset is a constant, and so many times the budget and the start's number.
	constant, budgets, startPrices int64
}

func (s scale) offset(g *graph) int64 {
	offset := s.constant
	if s.budgets != 0 {
		offset += s.budgets * g.budget
	}
	if len(g.starts) > 0 {
		offset += s.startPrices * g.price(g.starts[0])
	}
	return offset
}

func scales(g *graph) (all []scale) {
	constants := []int64{0, 1, -1}
	if g.step > 1 {
		constants = append(constants, g.step)
	}
	for _, constant := range constants {
		all = append(all, scale{sign: 1, unit: 1, constant: constant})
		if g.step > 1 && g.turn%g.step == 0 {
			all = append(all, scale{sign: 1, unit: g.step, constant: constant})
		}
		if g.budget != none {
			all = append(all, scale{sign: -1, unit: 1, constant: constant, budgets: 1})
		}
	}
	if g.budget != none {
		all = append(all, scale{sign: 1, unit: 1, budgets: -1})
	}
	if g.words["cells"] == "costs" {
		all = append(all, scale{sign: 1, unit: 1, startPrices: 1}, scale{sign: 1, unit: 1, startPrices: -1})
	}
	return append(all, scale{sign: -1, unit: 1})
}
