package grid_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func pick[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

// randomMix draws any mix that is allowed.
func randomMix(r *rand.Rand) *model {
	m := &model{
		cells: pick(r, "tiles", "tiles", "tiles", "costs", "heights"),
		moves: pick(r, "sides", "sides", "sides", "king", "knight", "slide", "SW,S,SE", "E,S", "N,E,S", "NE,W,S"),
		start: pick(r, "", "", "", "", "top", "bottom", "left", "right"), goal: pick(r, "", "", "", "", "top", "bottom", "left", "right"),
		step: pick(r, 0, 0, 1, 1, 2, 7, 9999), breakCost: pick(r, 0, 0, 1, 5), payStart: r.IntN(3) == 0,
		facing: "none", reverse: true, maxRun: -1, climb: -1, budget: pick(r, -1, -1, -1, r.IntN(12), r.IntN(60)),
	}
	slides := m.moves == "slide"
	if slides {
		m.cells = "tiles"
	}
	switch kind := r.IntN(4); {
	case m.moves == "knight":
	case kind < 2:
		m.turn, m.reverse, m.facing = pick(r, 0, 1, 3, 9999), r.IntN(3) > 0, pick(r, "none", "none", "E", "N", "SW")
		if r.IntN(2) == 0 {
			m.minRun = pick(r, 1, 1, 2, 3)
			m.maxRun = m.minRun + r.IntN(3)
		}
	case kind == 2 && !slides:
		m.jumps = pick(r, 1, 2, 5)
	}
	if m.cells == "tiles" && !slides {
		m.breaks, m.goal = pick(r, 0, 0, 0, 1, 2, 4, -1), pick(r, m.goal, m.goal, m.goal, "exits")
	}
	if m.cells == "heights" {
		m.climbsByBudget = m.budget >= 0 && r.IntN(2) == 0
		if !m.climbsByBudget {
			m.climb = r.IntN(4) - 1
		}
	}
	return m
}

// plainMix draws a mix that counts only breaks or only jumps, as most problems do.
func plainMix(r *rand.Rand) *model {
	m := randomMix(r)
	m.cells, m.moves, m.goal = "tiles", pick(r, "sides", "sides", "king", "E,S"), strings.TrimSuffix(m.goal, "exits")
	m.turn, m.facing, m.reverse, m.minRun, m.maxRun = 0, "none", true, 0, -1
	m.breakCost, m.climb, m.climbsByBudget, m.breaks, m.jumps = 0, -1, false, 0, 0
	*pick(r, &m.breaks, &m.breaks, &m.jumps) = pick(r, 0, 1, 2, 3, 6)
	return m
}

// fill draws a board, with some of the given tiles.
func (m *model) fill(r *rand.Rand, rows, cols int, tiles string) {
	walls, most := pick(r, 0, 15, 30, 55), pick(r, 2, 5, 10, 10000)
	least := r.IntN(2)
	m.tiles, m.numbers = make([][]byte, rows), make([][]int, rows)
	for row := range rows {
		m.tiles[row], m.numbers[row] = []byte(strings.Repeat(".", cols)), make([]int, cols)
		for col := range cols {
			if r.IntN(100) < walls {
				m.tiles[row][col] = '#'
			} else if m.cells != "tiles" {
				m.numbers[row][col] = least + r.IntN(most-least)
			}
		}
	}
	anywhere := func() cell { return cell{Row: r.IntN(rows), Col: r.IntN(cols)} }
	m.startCell, m.goalCell = anywhere(), anywhere()
	if r.IntN(8) > 0 {
		m.tiles[m.startCell.Row][m.startCell.Col] = '.'
	}
	if m.goal == "exits" {
		tiles += ">>"
	}
	for _, tile := range []byte(tiles) {
		if c := anywhere(); m.cells == "tiles" && m.moves != "slide" && r.IntN(5) > 0 {
			m.tiles[c.Row][c.Col] = tile
		}
	}
}

func (m *model) words() string {
	end := func(word string, marker cell) string {
		if word == "" {
			return fmt.Sprintf("%d:%d", marker.Row, marker.Col)
		}
		return word
	}
	limit := func(n int, absent string) string {
		if n < 0 {
			return absent
		}
		return strconv.Itoa(n)
	}
	yes := map[bool]string{true: "yes", false: "no"}
	straight, climb := "none", limit(m.climb, "none")
	if m.maxRun >= 0 {
		straight = fmt.Sprintf("%d:%d", m.minRun, m.maxRun)
	}
	if m.climbsByBudget {
		climb = "budget"
	}
	return fmt.Sprintf("cells=%s moves=%s start=%s goal=%s step=%d pay-start=%s turn=%d facing=%s straight=%s reverse=%s breaks=%s break=%d jumps=%d climb=%s budget=%s",
		m.cells, m.moves, end(m.start, m.startCell), end(m.goal, m.goalCell), m.step, yes[m.payStart], m.turn, m.facing,
		straight, yes[m.reverse], limit(m.breaks, "any"), m.breakCost, m.jumps, climb, limit(m.budget, "none"))
}

// custom returns a blank board under some words.
func custom(t testing.TB, rows, cols int, words string) *solver.Board {
	t.Helper()
	b, err := solver.NewBoard(solver.Lookup("custom"), rows, cols)
	if err == nil {
		b, err = solver.WithWords(b, words)
	}
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return b
}

// trial is one random board, and what the model knows of it.
type trial struct {
	*testing.T
	*model
	board *solver.Board
	r     *rand.Rand
	best  map[walker]position
	// won is the best finish.
	won position
}

func newTrial(t *testing.T, m *model, r *rand.Rand) *trial {
	b := custom(t, len(m.tiles), len(m.tiles[0]), m.words())
	for i, c := range m.all() {
		switch {
		case m.cells == "tiles":
			b.Cells[i] = uint16(strings.IndexByte(".#abcdefABCDEF!+>", m.tile(c)))
		case m.tile(c) == '#':
			b.Cells[i] = 10_000
		default:
			b.Cells[i] = uint16(m.number(c))
		}
	}
	best := m.explore(m.starts())
	return &trial{T: t, model: m, board: b, r: r, best: best, won: m.winner(best)}
}

// eachTrial checks random mixes on boards of up to some side. It requires that
// boards with and without a route are both common.
func eachTrial(t *testing.T, count, side int, check func(*trial)) {
	t.Parallel()
	r, found := rand.New(rand.NewPCG(uint64(count), uint64(side))), 0
	count = puzzletest.Count(count)
	for range count {
		m := randomMix(r)
		m.fill(r, 1+r.IntN(side), 1+r.IntN(side), pick(r, "", "", "!", "+", "aA", "fF!", "abABC", "aaA+>", "B"))
		c := newTrial(t, m, r)
		check(c)
		if c.won.cost >= 0 {
			found++
		}
	}
	if found < count/4 || found > count*9/10 {
		t.Errorf("%d of %d boards have a route", found, count)
	}
}

func (c *trial) require(holds bool, format string, args ...any) {
	if !holds {
		c.Helper()
		c.Fatalf("%s\n%s\n%q\n%v", fmt.Sprintf(format, args...), c.words(), c.tiles, c.numbers)
	}
}

func (c *trial) worded(text solver.Text) {
	c.require(text.En != "" && text.Ko != "" && !strings.Contains(text.En+text.Ko, "%!"), "badly worded: %q", text)
}

// walked requires that the model allow a route.
func (c *trial) walked(route []cell) position {
	p, allowed := c.follow(route)
	c.require(allowed, "%v is not allowed", route)
	return p
}

// leastByCell gives the least cost of each cell that is reached.
func (c *trial) leastByCell() map[cell]int {
	least := map[cell]int{}
	for w, p := range c.best {
		if old, seen := least[w.at]; !seen || p.cost < old {
			least[w.at] = p.cost
		}
	}
	return least
}
