package grid_test

import (
	"maps"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// The model is the rule words worked out naively from their description. It shares
// no code with package grid, and has neither lanes nor an order of search.

type cell = solver.Cell

// model is a mix and its board. A limit that is absent is -1.
type model struct {
	cells, moves, start, goal, facing string
	step, turn, breakCost             int
	payStart, reverse                 bool
	minRun, maxRun                    int
	breaks, jumps, climb, budget      int
	climbsByBudget                    bool

	// tiles has a symbol for each cell, and numbers a value.
	tiles               [][]byte
	numbers             [][]int
	startCell, goalCell cell
}

// walker is all that a route has done that can matter later.
type walker struct {
	at, last           cell
	run, breaks, jumps int
	// taken has the symbols picked up, sorted.
	taken string
}

// position is a walker, and what its route has come to.
type position struct {
	walker
	cost, moves  int
	turns, broke int
}

var points = map[string]cell{
	"N": {Row: -1}, "NE": {Row: -1, Col: 1}, "E": {Col: 1}, "SE": {Row: 1, Col: 1},
	"S": {Row: 1}, "SW": {Row: 1, Col: -1}, "W": {Col: -1}, "NW": {Row: -1, Col: -1},
}

func plus(a, b cell) cell { return cell{Row: a.Row + b.Row, Col: a.Col + b.Col} }

func (m *model) inside(c cell) bool {
	return c.Row >= 0 && c.Col >= 0 && c.Row < len(m.tiles) && c.Col < len(m.tiles[0])
}

func (m *model) tile(c cell) byte { return m.tiles[c.Row][c.Col] }

func (m *model) number(c cell) int { return m.numbers[c.Row][c.Col] }

func (m *model) all() (cells []cell) {
	for row := range m.tiles {
		for col := range m.tiles[row] {
			cells = append(cells, cell{Row: row, Col: col})
		}
	}
	return cells
}

func (m *model) has(symbol byte) bool {
	return slices.ContainsFunc(m.tiles, func(row []byte) bool { return slices.Contains(row, symbol) })
}

// among reports whether a cell is one of those that the word start or goal names.
func (m *model) among(c cell, word string, marker cell) bool {
	switch word {
	case "top":
		return c.Row == 0
	case "bottom":
		return c.Row == len(m.tiles)-1
	case "left":
		return c.Col == 0
	case "right":
		return c.Col == len(m.tiles[0])-1
	case "exits":
		return m.tile(c) == '>'
	}
	return c == marker
}

func (m *model) price(c cell) int {
	if m.cells == "costs" {
		return m.step + m.number(c)
	}
	return m.step
}

func (m *model) affords(p position) bool { return m.budget < 0 || p.cost <= m.budget }

func (m *model) pickUp(w *walker) {
	if symbol := string(m.tile(w.at)); strings.ContainsAny(symbol, "abcdef!+") && !strings.Contains(w.taken, symbol) {
		w.taken = string(slices.Sorted(slices.Values([]byte(w.taken + symbol))))
	}
}

func (m *model) starts() (starts []position) {
	for _, c := range m.all() {
		p := position{walker: walker{at: c, last: points[m.facing]}}
		m.pickUp(&p.walker)
		if m.payStart {
			p.cost = m.price(c)
		}
		if m.among(c, m.start, m.startCell) && !strings.ContainsAny(string(m.tile(c)), "#ABCDEF") && m.affords(p) {
			starts = append(starts, p)
		}
	}
	return starts
}

func (m *model) ends(w walker) bool {
	pulled := strings.Contains(w.taken, "!") || !m.has('!')
	return m.among(w.at, m.goal, m.goalCell) && pulled && (w.run == 0 || w.run >= m.minRun)
}

func (m *model) directions() (steps []cell) {
	switch m.moves {
	case "knight":
		return nil
	case "king":
		return slices.Collect(maps.Values(points))
	case "sides", "slide":
		return []cell{points["N"], points["E"], points["S"], points["W"]}
	}
	for name := range strings.SplitSeq(m.moves, ",") {
		steps = append(steps, points[name])
	}
	return steps
}

// next lists the positions that one move leads to, by the place of their cells.
func (m *model) next(from position) (list []position) {
	for _, step := range m.directions() {
		to := plus(from.at, step)
		for m.moves == "slide" && m.isOpen(to) && m.isOpen(plus(to, step)) {
			to = plus(to, step)
		}
		if p, ok := m.steered(from, step); ok {
			list = m.appendEntering(list, from, p, to)
		}
	}
	jumped := from
	if m.moves != "knight" {
		jumped.jumps++
	}
	for row := -2; row <= 2 && jumped.jumps <= m.jumps; row++ {
		for col := -2; col <= 2; col++ {
			if row*row+col*col == 5 {
				list = m.appendEntering(list, from, jumped, plus(from.at, cell{Row: row, Col: col}))
			}
		}
	}
	slices.SortFunc(list, func(a, b position) int { return byPlace(a.at, b.at) })
	return list
}

func byPlace(a, b cell) int { return (a.Row-b.Row)*solver.MaxSide + a.Col - b.Col }

func (m *model) isOpen(c cell) bool { return m.inside(c) && m.tile(c) != '#' }

func (m *model) steered(p position, step cell) (position, bool) {
	if m.turn == 0 && m.maxRun < 0 && m.reverse {
		return p, true
	}
	turns, back := p.last != cell{} && p.last != step, plus(p.last, step) == cell{}
	if back && !m.reverse || turns && p.run > 0 && p.run < m.minRun {
		return p, false
	}
	if turns {
		p.cost, p.turns, p.run = p.cost+m.turn, p.turns+1, 0
	}
	if back {
		p.cost, p.turns = p.cost+m.turn, p.turns+1
	}
	p.last = step
	if m.maxRun < 0 {
		return p, true
	}
	p.run++
	return p, p.run <= m.maxRun
}

// appendEntering adds p in the cell to, if the move from a position may enter it.
func (m *model) appendEntering(list []position, from, p position, to cell) []position {
	if !m.inside(to) {
		return list
	}
	p.at, p.cost, p.moves = to, p.cost+m.price(to), p.moves+1
	m.pickUp(&p.walker)
	tile := m.tile(to)
	if tile == '#' && !strings.Contains(p.taken, "+") {
		p.cost, p.broke = p.cost+m.breakCost, p.broke+1
		if m.breaks >= 0 {
			p.breaks++
		}
	}
	rise := m.number(to) - m.number(from.at)
	switch {
	case m.breaks >= 0 && p.breaks > m.breaks:
	case tile >= 'A' && tile <= 'F' && !strings.Contains(p.taken, strings.ToLower(string(tile))):
	case m.climb >= 0 && rise > m.climb:
	case m.climbsByBudget && rise > m.budget-from.cost:
	case m.affords(p):
		return append(list, p)
	}
	return list
}

// follow walks a route, and reports whether it is allowed.
func (m *model) follow(route []cell) (p position, allowed bool) {
	options := m.starts()
	for _, c := range route {
		i := slices.IndexFunc(options, func(p position) bool { return p.at == c })
		if i < 0 {
			return p, false
		}
		p = options[i]
		options = m.next(p)
	}
	return p, len(route) > 0
}

func (p position) beats(o position) bool {
	return p.cost < o.cost || p.cost == o.cost && p.moves < o.moves
}

// explore extends routes for as long as any is the best yet for its walker.
func (m *model) explore(from []position) map[walker]position {
	best := map[walker]position{}
	for len(from) > 0 {
		p := from[0]
		from = from[1:]
		if old, seen := best[p.walker]; !seen || p.beats(old) {
			best[p.walker] = p
			from = append(from, m.next(p)...)
		}
	}
	return best
}

// winner returns the cheapest finish, with the fewest moves. Its cost is -1 if there is none.
func (m *model) winner(best map[walker]position) position {
	winner := position{cost: -1}
	for w, p := range best {
		if m.ends(w) && (winner.cost < 0 || p.beats(winner)) {
			winner = p
		}
	}
	return winner
}

// ties counts the best routes, and collects their moves.
func (m *model) ties(best map[walker]position) (count uint64, moves map[[2]cell]bool) {
	isFree := func(c cell) bool { return m.price(c) == 0 && (m.cells != "costs" || m.isOpen(c)) }
	free, winner := slices.ContainsFunc(m.all(), isFree), m.winner(best)
	equal := func(a, b position) bool { return a.cost == b.cost && (!free || a.moves == b.moves) }
	known, moves := map[walker]uint64{}, map[[2]cell]bool{}
	var ways func(p position) uint64
	ways = func(p position) uint64 {
		if !equal(p, best[p.walker]) {
			return 0
		}
		if m.ends(p.walker) && equal(p, winner) {
			return 1
		}
		if n, ok := known[p.walker]; ok {
			return n
		}
		var sum uint64
		for _, next := range m.next(p) {
			if n := ways(next); n > 0 {
				sum, moves[[2]cell{p.at, next.at}] = sum+n, true
			}
		}
		known[p.walker] = sum
		return sum
	}
	for _, start := range m.starts() {
		count += ways(start)
	}
	return count, moves
}
