package generate

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// connect changes the board as little as it can to give it a route, and returns
// that route. It returns nil where the words leave no way on a board of this size.
func (d *draft) connect() []puzzle.Cell {
	remedies := []func(){d.carve, d.moveGoal, d.moveStart, d.level}
	if d.words.Gait == grid.Sliding {
		// The far corner is seldom a place to stop, and then a dull one.
		d.moveGoal()
		remedies = []func(){d.freeStart, d.moveStart, d.level}
	}
	route := d.route()
	for _, remedy := range remedies {
		if route != nil {
			break
		}
		remedy()
		route = d.route()
	}
	return route
}

// carve clears the way that has the fewest obstacles.
func (d *draft) carve() {
	way := d.easiestWay()
	tooShortToClimb := d.problem.Format.Letters && (len(way)-1)*d.words.Climb < d.Puzzle.MaxCell
	if tooShortToClimb && d.endsAreFree() {
		way = d.longWay()
		d.setEnds(way[0], way[len(way)-1])
	}
	for _, c := range way {
		d.open(c)
	}
	d.openEnds()
	if d.words.Climb != grid.None {
		d.grade(way)
	}
}

// easiestWay is a route that keeps to the moves, and treats an obstacle as a cell that costs more.
func (d *draft) easiestWay() []puzzle.Cell {
	const toll = 8
	w := d.words
	w.Cells, w.Step, w.Turn = puzzle.Numbers, 1, 0
	w.Breaks, w.Jumps, w.Climb, w.Budget = 0, 0, grid.None, grid.None
	if w.To == "exits" {
		w.To = ""
	}
	tolls := &puzzle.Board{Puzzle: &puzzle.Puzzle{Look: puzzle.Numbers}, Rows: d.Rows, Cols: d.Cols, Start: d.start, Goal: d.goal}
	tolls.Cells = make([]uint16, len(d.Cells))
	puzzle.Fill(tolls, func(row, col int) int {
		c := puzzle.Cell{Row: row, Col: col}
		switch {
		case min(row, col, d.Rows-1-row, d.Cols-1-col) < d.rim:
			return puzzle.WallAmongNumbers
		case d.isWall(c):
			return toll
		}
		return toll * d.At(c) / (d.numbers.Max + 1) % toll
	})
	return grid.Solve(grid.NewRules(tolls, w)).Route
}

// longWay wanders from the start without crossing itself, for long enough to climb to the top.
func (d *draft) longWay() []puzzle.Cell {
	const tries = 20
	needed := min(d.Puzzle.MaxCell/max(d.words.Climb, 1)+1, len(d.Cells))
	for range tries {
		if way := d.wander(needed + d.rng.IntN(needed)); len(way) >= needed {
			return way
		}
	}
	var way []puzzle.Cell
	for i := range needed {
		c := puzzle.CellAt(d.Board, i)
		if c.Row%2 == 1 {
			c.Col = d.Cols - 1 - c.Col
		}
		way = append(way, c)
	}
	return way
}

// wander keeps to the cells that have the fewest ways on, so as not to shut itself in early.
func (d *draft) wander(length int) []puzzle.Cell {
	way, used := []puzzle.Cell{d.start}, make([]bool, len(d.Cells))
	isFree := func(c puzzle.Cell) bool { return d.Contains(c) && !used[d.Index(c)] }
	for len(way) < length {
		at := way[len(way)-1]
		used[d.Index(at)] = true
		next, fewest := at, 0
		for _, step := range puzzle.Neighbours {
			to, waysOn := puzzle.Add(at, step), d.rng.IntN(3)
			for _, onward := range puzzle.Neighbours {
				if isFree(puzzle.Add(to, onward)) {
					waysOn++
				}
			}
			if isFree(to) && (next == at || waysOn < fewest) {
				next, fewest = to, waysOn
			}
		}
		if next == at {
			break
		}
		way = append(way, next)
	}
	return way
}

// grade cuts a way into the slopes, and banks it up to a goal whose height is fixed.
func (d *draft) grade(way []puzzle.Cell) {
	rise := max(d.words.Climb, 0)
	for i := 1; i < len(way); i++ {
		d.set(way[i], min(d.At(way[i]), d.At(way[i-1])+rise))
	}
	if !d.problem.Format.Letters || (len(way)-1)*rise < d.Puzzle.MaxCell {
		return
	}
	d.set(d.goal, d.Puzzle.MaxCell)
	for i := len(way) - 2; i > 0; i-- {
		d.set(way[i], max(d.At(way[i]), d.At(way[i+1])-rise))
	}
}

// moveGoal puts the goal where a route gets last.
func (d *draft) moveGoal() {
	isMovable := d.endsAreFree() && (d.words.To == "" || d.words.To == "exits")
	if !isMovable {
		return
	}
	const mostWalkers = 20_000
	rules, goal := d.rules(), d.goal
	mayShareCell := d.problem.Limits.Ends == grid.Anywhere
	seen, ended := map[grid.Walker]bool{}, make([]bool, len(d.Cells))
	var moves []grid.Move
	for queue := rules.Begin(); len(queue) > 0 && len(seen) < mostWalkers; queue = queue[1:] {
		at := queue[0]
		if at.Refused != puzzle.Allowed || seen[at.To] {
			continue
		}
		seen[at.To] = true
		mayStop := at.To.Run == 0 || at.To.Run >= d.words.MinRun
		if cell := at.To.Cell; mayStop && !ended[d.Index(cell)] && !d.isWall(cell) {
			ended[d.Index(cell)], goal = true, cell
		}
		moves = rules.Next(at.To, at.Cost, moves[:0])
		for _, m := range moves {
			m.Cost += at.Cost
			queue = append(queue, m)
		}
	}
	if goal != d.start || mayShareCell {
		d.setEnds(d.start, goal)
		d.openEnds()
	}
}

// freeStart lets a slide leave a start that is walled in.
func (d *draft) freeStart() {
	for _, step := range puzzle.Neighbours {
		if c := puzzle.Add(d.start, step); d.Contains(c) && d.rim == 0 {
			d.open(c)
		}
	}
	d.moveGoal()
}

// moveStart halves the way to an edge that is the goal, until a route gets there.
func (d *draft) moveStart() {
	toEdge := d.words.To != "" && d.words.To != "exits"
	if !toEdge || d.words.From != "" || !d.endsAreFree() {
		return
	}
	for d.start != d.goal && d.route() == nil {
		left := puzzle.Sub(d.goal, d.start)
		d.setEnds(puzzle.Sub(d.goal, puzzle.Cell{Row: left.Row / 2, Col: left.Col / 2}), d.goal)
		d.openEnds()
	}
}

// level is the last remedy. It keeps the terrain unless flat ground has a route.
func (d *draft) level() {
	before := slices.Clone(d.Cells)
	d.scatterWalls(0)
	for i, value := range d.Cells {
		if value != d.words.Wall() {
			d.Cells[i] = uint16(d.numbers.Min)
		}
	}
	d.openEnds()
	if d.route() == nil {
		d.moveGoal()
	}
	if d.route() == nil {
		copy(d.Cells, before)
		d.openEnds()
	}
}
