package mistakes

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// listing is the search's pseudocode, but for any line that faults has.
func (s *search) listing(forgets func(grid.Walker) grid.Walker) puzzle.Listing {
	index := s.index(forgets)
	test, keep, skip := "not seen"+index, puzzle.KeepMark, ""
	switch s.marking {
	case ifCheaper:
		test, keep = "cost < best"+index, puzzle.KeepCost
	case unlessDearer:
		test, keep = "cost <= best"+index, puzzle.KeepCost
	case onLeaving:
		keep, skip = puzzle.KeepOnly, puzzle.SkipMarked
	case tooLate:
		keep, skip = puzzle.KeepOnly, "seen[at] = True"
	case onArrival, never:
	}
	if s.comparesCosts() && s.waiting.kind == heap {
		skip = puzzle.SkipOutdated
	}
	l := puzzle.SearchListing(s.waiting.kind.traced(), test, keep, s.stopsAtGoal())
	l[puzzle.SkipLine] = skip
	if s.cheapestMoveFirst {
		l[puzzle.MovesLine] = "for cell, cost in cheapest_last(moves(at)):"
	}
	if s.facesFirst {
		l[puzzle.StartLine] = "push(start, dir=dirs[0])"
	}
	return l
}

// index spells an entry of the search's table. Beside the cell it names only the parts that a mistake
// forgets, where this search has them, and "…" stands for the others.
func (s *search) index(forgets func(grid.Walker) grid.Walker) string {
	switch {
	case s.width == 1 && forgets == nil:
		return "[cell]"
	case forgets == nil:
		return "[state]"
	}
	r := s.rules
	whole := grid.Walker{Heading: 2, Run: 2, Breaks: 1, Jumps: 1, Held: allKeys | grid.PulledLever | grid.HeldSword}
	left := forgets(whole)
	lost := whole.Held &^ left.Held
	named, others := "", ""
	part := func(name string, matters, isForgotten bool) {
		switch {
		case isForgotten && s.forget == nil && (matters || lost != 0):
			named += name
		case matters && !isForgotten:
			others = "[…]"
		}
	}
	part("[dir]", r.KeepsHeading(), left.Heading != whole.Heading)
	part("[run]", r.MaxRun > 1, left.Run != whole.Run)
	part("[breaks]", r.Breaks > 0 || left.Breaks == 0, left.Breaks == 0)
	part("[jumps]", r.Jumps > 0 || left.Jumps == 0, left.Jumps == 0)
	part("[keys]", r.Items&allKeys != 0, lost&allKeys != 0)
	part("[lever]", r.Items&grid.PulledLever != 0, lost&grid.PulledLever != 0)
	part("[sword]", r.Items&grid.HeldSword != 0, lost&grid.HeldSword != 0)
	return "[cell]" + others + named
}

func faultOf(id string) (puzzle.Fault, bool) {
	for _, f := range faults {
		if f.id == id {
			return puzzle.Fault{Line: f.line, Wrong: f.wrong, Right: f.right}, true
		}
	}
	return puzzle.Fault{}, false
}

// faults has the line of each mistake that lies neither in the table nor in the frontier.
var faults = []struct {
	id           string
	line         puzzle.Line
	wrong, right string
}{
	{"right-down", puzzle.MovesLine, "right_and_down(at)", "all_moves(at)"},

	{"start-unpaid", puzzle.StartLine, "push(start, cost=0)", "push(start, cost=price(start))"},
	{"start-paid", puzzle.StartLine, "push(start, cost=price(start))", "push(start, cost=0)"},
	{"extra-break", puzzle.AllowLine, "if wall and used > K: skip", "if wall and used >= K: skip"},
	{"missing-break", puzzle.AllowLine, "if wall and used >= K - 1: skip", "if wall and used >= K: skip"},
	{"extra-jump", puzzle.AllowLine, "if jump and used > K: skip", "if jump and used >= K: skip"},
	{"missing-jump", puzzle.AllowLine, "if jump and used >= K - 1: skip", "if jump and used >= K: skip"},
	{"long-run", puzzle.AllowLine, "if run > MAX + 1: skip", "if run > MAX: skip"},
	{"short-run", puzzle.AllowLine, "if run >= MAX: skip", "if run > MAX: skip"},
	{"early-turn", puzzle.AllowLine, "if turn and at.run < MIN - 1: skip", "if turn and at.run < MIN: skip"},
	{"early-stop", puzzle.GoalLine, "at == goal", "at == goal and run >= MIN"},
	{"strict-budget", puzzle.AllowLine, "if cost >= budget: skip", "if cost > budget: skip"},
	{"no-budget", puzzle.AllowLine, "", "if cost > budget: skip"},
	{"strict-climb", puzzle.AllowLine, "if rise >= limit: skip", "if rise > limit: skip"},

	{"facing-ignored", puzzle.StartLine, "push(start, dir=any)", "push(start, dir=given)"},
	{"first-turn", puzzle.StartLine, "push(start, dir=made_up)", "push(start, dir=any)"},
	{"turn-only", puzzle.PriceLine, "if turn: cost += TURN - STEP", "if turn: cost += TURN"},
	{"turns-back", puzzle.AllowLine, "", "if dir == opposite(at.dir): skip"},
	{"mid-slide", puzzle.PriceLine, "slide until wall or goal", "slide until wall"},
	{"no-diagonals", puzzle.MovesLine, "four_moves(at)", "eight_moves(at)"},
	{"no-squeeze", puzzle.AllowLine, "if between_walls(at, cell): skip", ""},
	{"missing-leap", puzzle.MovesLine, "with_7_leaps(at)", "with_8_leaps(at)"},
	{"steep-descent", puzzle.AllowLine, "if abs(rise) > limit: skip", "if rise > limit: skip"},
	{"walled-start", puzzle.StartLine, "push(start)", "if not wall(start): push(start)"},

	{"swapped-sides", puzzle.ReadLine, "cols, rows = height, width", "rows, cols = height, width"},
	{"square-assumed", puzzle.ReadLine, "cols = len(board)", "cols = len(board[0])"},
	{"ones-as-walls", puzzle.AllowLine, "if board[cell] == 1: skip", "if board[cell] == 0: skip"},
	{"high-goal", puzzle.ReadLine, "height[goal] = 'z' + 1", "height[goal] = 'z'"},
	{"start-is-goal", puzzle.GoalLine, "has_moved and is_goal(at)", "is_goal(at)"},
	{"kept-state", puzzle.ReadLine, "table = table_of_last_case", "table = new_table()"},
	{"no-label", puzzle.PrintLine, "print(answer)", "print(label, answer)"},
	{"no-route-text", puzzle.PrintLine, "print(answer if found else -1)", "print(answer if found else WORD)"},
	{"no-route-missed", puzzle.PrintLine, "print(table[goal])", "print(table[goal] if found else -1)"},

	{"shared-keys", puzzle.AllowLine, "if door not in all_keys: skip", "if door not in at.keys: skip"},
	{"key-used-up", puzzle.AllowLine, "if not keys.remove(door): skip", "if door not in keys: skip"},
	{"one-exit", puzzle.GoalLine, "at == last_exit", "at in exits"},
	{"start-blocks", puzzle.AllowLine, "if wall or cell == start: skip", "if wall: skip"},
	{"lever-skipped", puzzle.GoalLine, "at == goal", "at == goal and lever"},
	{"goal-blocks", puzzle.AllowLine, "if cell == goal and not lever: skip", ""},
	{"sword-always", puzzle.GoalLine, "at == goal and sword", "at == goal"},
}
