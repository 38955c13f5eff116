package grid

import (
	"math/bits"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// tally is what a route has used.
type tally struct {
	moves, turns, breaks, jumps int64
	held                        Items
}

// tally walks a route that the rules allow.
func (r *Rules) tally(route []puzzle.Cell) (used tally) {
	var (
		at    Walker
		spent int64
	)
	moves := r.Begin()
	for _, c := range route {
		m := moves[slices.IndexFunc(moves, func(m Move) bool { return m.To.Cell == c })]
		at, spent = m.To, spent+m.Cost
		used.turns += int64(m.Turns)
		if m.Broke {
			used.breaks++
		}
		moves = r.Next(at, spent, moves[:0])
	}
	used.moves, used.jumps, used.held = int64(len(route)-1), int64(at.Jumps), at.Held
	return used
}

// figures has one for all that the rules count.
func (used tally) figures(r *Rules, cost int64) (figures []puzzle.Figure) {
	count := func(counted bool, key string, name puzzle.Text, n int64) {
		if counted {
			figures = append(figures, puzzle.Figure{Key: key, Name: name, Value: n})
		}
	}
	count(true, "cost", r.Board.Puzzle.Measure, cost)
	count(true, "moves", t("moves", "이동 횟수"), used.moves)
	count(r.KeepsHeading(), "turns", t("turns", "회전 횟수"), used.turns)
	count(r.Breaks != 0, "breaks", t("walls broken", "부순 벽"), used.breaks)
	count(r.Jumps > 0, "jumps", t("jumps", "점프 횟수"), used.jumps)
	count(r.Items&allKeys != 0, "keys", t("keys", "주운 열쇠"), used.keys())
	count(r.Budget != None, "budgetLeft", t("budget left", "남은 예산"), int64(r.Budget)-cost)
	return figures
}

func (used tally) keys() int64 { return int64(bits.OnesCount8(uint8(used.held & allKeys))) }

// summary adds up what the route pays for, and then lists what else it uses.
func (used tally) summary(r *Rules, cost int64) puzzle.Text {
	var paid, free []puzzle.Text
	unexplained := cost
	item := func(applies bool, said puzzle.Text, n int64, price int) {
		switch {
		case !applies:
		case price == 0:
			free = append(free, said)
		case price == 1:
			paid = append(paid, said)
		default:
			paid = append(paid, t("%s × %d", "%s × %d").With(said, price))
		}
		if applies {
			unexplained -= n * int64(price)
		}
	}
	counted := func(said puzzle.Text, n int64, noun string) puzzle.Text { return said.With(n, puzzle.Plural(n, noun)) }
	item(true, counted(t("%d %s", "이동 %[1]d번"), used.moves, "move"), used.moves, r.Step)
	item(r.PayStart && r.Step > 0, t("the first cell", "출발 칸"), 1, r.Step)
	item(r.KeepsHeading() && used.turns > 0, counted(t("%d %s", "회전 %[1]d번"), used.turns, "turn"), used.turns, r.Turn)
	item(used.breaks > 0, counted(t("%d %s broken", "부순 벽 %[1]d개"), used.breaks, "wall"), used.breaks, r.Break)
	item(used.jumps > 0, counted(t("%d %s", "점프 %[1]d번"), used.jumps, "jump"), 0, 0)
	item(used.keys() > 0, counted(t("%d %s", "열쇠 %[1]d개"), used.keys(), "key"), 0, 0)
	item(used.held&PulledLever != 0, t("by way of the lever", "레버 경유"), 0, 0)
	item(used.held&HeldSword != 0, t("with the sword", "검 획득"), 0, 0)
	item(r.Budget != None, t("%d to spare", "여유 %d").With(int64(r.Budget)-cost), 0, 0)
	if r.Cells == puzzle.Numbers {
		paid = slices.Insert(paid, 0, t("%d from the cells", "칸의 값 합계 %d").With(unexplained))
	}
	if len(paid) > 0 {
		free = slices.Insert(free, 0, joined(paid, " + "))
	}
	return joined(free, ", ")
}

func joined(parts []puzzle.Text, between string) puzzle.Text {
	whole := parts[0]
	for _, part := range parts[1:] {
		whole = puzzle.Text{En: whole.En + between + part.En, Ko: whole.Ko + between + part.Ko}
	}
	return whole
}

// noRoute is the solution of a board that has none.
func (r *Rules) noRoute(reached []bool, blocked [][2]puzzle.Cell) puzzle.Solution {
	var count int64
	for _, is := range reached {
		count += int64(one(is))
	}
	return puzzle.Solution{
		Figures: []puzzle.Figure{puzzle.ReachedFigure(count)}, Summary: r.whyNoRoute(reached, count),
		Reached: reached, Blocked: blocked,
	}
}

// whyNoRoute sums up a board that has no route, given the cells reached and their count.
func (r *Rules) whyNoRoute(reached []bool, count int64) puzzle.Text {
	reachesGoal := false
	for c := range goalBox(r).cells {
		reachesGoal = reachesGoal || reached[r.Board.Index(c)] && r.IsGoalCell(c)
	}
	hasLever := r.Items&PulledLever != 0
	switch {
	case count == 0:
		return t("No route can begin", "출발할 수 있는 칸이 없습니다")
	case r.To == "exits" && !slices.Contains(r.Board.Cells, puzzle.Exit):
		return t("The board has no exit", "보드에 출구가 없습니다")
	case reachesGoal && hasLever && r.MinRun > 1:
		return t("The goal can be reached, but not after both a lever and %d moves in a row",
			"도착점에는 갈 수 있지만, 레버를 당기고 %d번 직진한 뒤에는 갈 수 없습니다").With(r.MinRun)
	case reachesGoal && hasLever:
		return t("The goal can be reached, but not by way of a lever", "도착점에는 갈 수 있지만, 레버를 거쳐서는 갈 수 없습니다")
	case reachesGoal:
		return t("The goal can be reached, but not after %d moves in a row", "도착점에는 갈 수 있지만, %d번 직진한 뒤에는 갈 수 없습니다").With(r.MinRun)
	case r.Budget != None:
		return t("No route within %d: %d %s can be reached", "%[1]d 이내로는 도착할 수 없습니다. 갈 수 있는 곳은 %[2]d칸입니다").
			With(r.Budget, count, puzzle.Plural(count, "cell"))
	}
	return t("No route: %d %s can be reached", "도착할 수 없습니다. 갈 수 있는 곳은 %[1]d칸입니다").With(count, puzzle.Plural(count, "cell"))
}
