package mistakes

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// code is a program that reads a board, searches it and prints. Each field is a
// fault that it can have, so the zero code is right.
type code struct {
	// misread changes a copy of the board into what the code holds. It reports false for a crash.
	misread func(b *puzzle.Board) bool

	// reword changes the rules, and amend changes a move that they allow.
	reword func(w *grid.Words)
	amend  func(r *grid.Rules, from grid.Walker, spent int64, m *grid.Move)
	// ends takes the place of Rules.Ends.
	ends func(r *grid.Rules, w grid.Walker) bool

	// forget blanks the part of a walker that the visited table lacks.
	forget   func(w grid.Walker) grid.Walker
	frontier frontier
	marking  marking
	style
	// cheapestMoveFirst goes before the order of directions.
	cheapestMoveFirst bool
	// reversesMoves pushes the moves last to first, as a stack that stands for recursion does by itself.
	reversesMoves bool
	// sharesKeys keeps one set of keys for all routes.
	sharesKeys bool
	// skipsStart looks for the goal only after a move.
	skipsStart bool
	// keepsMarks never clears the visited table between cases.
	keepsMarks bool

	// print takes the place of Problem.Output.
	print func(judge *grid.Problem, least int64) string

	// only, if not nil, leaves this way of writing a mistake out where it would hardly ever show.
	only func(task) bool
	// id and note are those of its entry.
	id   string
	note puzzle.Text
}

// mostArrivals is how far a search is followed: beyond a real Advent of Code input.
const mostArrivals = 1 << 20

func (c *code) Run(b *puzzle.Board, earlier []*puzzle.Board) puzzle.Wrong {
	if len(b.Cells) <= puzzle.MaxFollowedCells && c.searchesRightly(b) {
		return c.solve(b)
	}
	w, _ := c.follow(b, earlier, mostArrivals)
	return w
}

// searchesRightly reports whether all its faults on a board lie in what it reads, in the words or in the output.
func (c *code) searchesRightly(b *puzzle.Board) bool {
	missesGoal := c.skipsStart && startsAtGoal(grid.RulesOf(b))
	changesMoves := c.amend != nil || c.ends != nil || c.sharesKeys || missesGoal
	changesTable := c.forget != nil || c.marking != 0 || c.keepsMarks
	return !changesMoves && !changesTable && c.frontier == 0
}

func startsAtGoal(r *grid.Rules) bool {
	return slices.ContainsFunc(r.Begin(), func(m grid.Move) bool { return r.IsGoalCell(m.To.Cell) })
}

// solve gives what follow would, by the tuned solver, which is many times quicker.
func (c *code) solve(b *puzzle.Board) puzzle.Wrong {
	held := c.read(b)
	if held == nil {
		return puzzle.Wrong{}
	}
	if b.Puzzle.To == "" && !held.Contains(held.Goal) {
		return c.output(b, -1) // the code has cut its goal off
	}
	return c.output(b, grid.Least(c.rulesOf(held)))
}

// read returns the board as the code holds it, or nil if it crashes.
func (c *code) read(b *puzzle.Board) *puzzle.Board {
	if c.misread == nil {
		return b
	}
	held := b.Clone()
	if !c.misread(held) {
		return nil
	}
	return held
}

func (c *code) rulesOf(b *puzzle.Board) *grid.Rules {
	words := grid.WordsOf(b)
	if c.reword != nil {
		c.reword(&words)
	}
	if c.facesFirst {
		words.Facing = c.firstDirection()
	}
	return grid.NewRules(b, words)
}

func (c *code) output(b *puzzle.Board, least int64) puzzle.Wrong {
	judge := grid.Of(b.Puzzle)
	if c.print != nil {
		return puzzle.Wrong{Output: c.print(judge, least)}
	}
	return puzzle.Wrong{Output: judge.Output(least)}
}

// follow also returns the search behind the output, or nil if none began.
func (c *code) follow(b *puzzle.Board, earlier []*puzzle.Board, limit int) (puzzle.Wrong, *search) {
	if len(b.Cells) > puzzle.MaxFollowedCells {
		return puzzle.TooLarge(), nil
	}
	held := c.read(b)
	if held == nil {
		return puzzle.Wrong{}, nil
	}
	s := newSearch(c, held)
	if c.keepsMarks {
		s.leftOver = c.marksAfter(earlier, limit)
	}
	s.run(limit)
	if s.flooded != none && c.marking == tooLate {
		s = s.recount()
	}
	switch {
	case s.flooded != none:
		return puzzle.Wrong{Slow: true}, s
	case s.gaveUp:
		return puzzle.TooLarge(), s
	}
	return c.output(b, s.least()), s
}

// marksAfter returns the states that some cases leave marked.
func (c *code) marksAfter(cases []*puzzle.Board, limit int) map[puzzle.State]bool {
	marks := map[puzzle.State]bool{}
	for _, b := range cases {
		s := newSearch(c, b)
		s.leftOver = marks
		s.run(limit)
		for _, a := range s.arrivals {
			marks[s.stateAt(a.place)] = true
		}
	}
	return marks
}
