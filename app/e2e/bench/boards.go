package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// largeSide is the side of the boards on which the page must stay smooth.
const largeSide = 1000

// shape is a square board of one puzzle.
type shape struct {
	puzzle string
	side   int
}

func (s shape) String() string { return fmt.Sprintf("%s %dx%d", s.puzzle, s.side, s.side) }

// boards returns the same random boards in every run. Each has a route, and a
// budget that lets the search cover most of it.
func (b *bench) boards(s shape, count int) (boards []*solver.Board) {
	for seed := uint64(1); len(boards) < count; seed++ {
		board, err := solver.Generate(solver.Lookup(s.puzzle), s.side, s.side, solver.Scatter, seed)
		b.check(err)
		if !b.solve(board).Found {
			b.Fatalf("bench: %v of seed %d has no route", s, seed)
		}
		if !board.Puzzle.Budget || 10*b.figureOf(b.starved(board), "reached") >= 9*len(board.Cells) {
			boards = append(boards, board)
		}
	}
	return boards
}

// starved returns a copy of a board with one less than the budget that it needs.
func (b *bench) starved(board *solver.Board) *solver.Board {
	short := board.Clone()
	short.Params[0] = b.figureOf(board, "leastStamina") - 1
	return short
}

func (b *bench) figureOf(board *solver.Board, key string) int {
	figures := b.solve(board).Figures
	i := slices.IndexFunc(figures, func(f solver.Figure) bool { return f.Key == key })
	if i < 0 {
		b.Fatalf("bench: the solution has no figure %q", key)
	}
	return int(figures[i].Value)
}

func (b *bench) solve(board *solver.Board) solver.Solution {
	solution, err := solver.Solve(board)
	b.check(err)
	return solution
}

func (b *bench) judgeInput(board *solver.Board) string {
	text, lost, err := solver.Write(solver.Judge, "", board)
	b.check(err)
	if len(lost) > 0 {
		b.Fatalf("bench: the judge's format loses part of a board: %s", lost[0].En)
	}
	return text
}

// edit sets a cell, and so changes a board's answer to another.
type edit struct {
	cell   solver.Cell
	value  int
	answer string
}

// obstacle is a value that turns a route away from a cell.
func obstacle(p *solver.Puzzle) int {
	if p.Look == solver.Numbers {
		return min(100, p.MaxCell)
	}
	return p.MaxCell
}

// edits returns count edits of a board's route, each to be made alone. They
// repeat where the board has fewer.
func (b *bench) edits(board *solver.Board, count int) []edit {
	solution, changed := b.solve(board), board.Clone()
	var found []edit
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(solution.Route)) {
		cell, value := solution.Route[i], obstacle(board.Puzzle)
		if board.Puzzle.Look == solver.Walls && (cell == board.Start || cell == board.Goal) {
			continue
		}
		changed.Cells[board.Index(cell)] = uint16(value)
		// Only losing the route changes the answer of a Budget puzzle.
		if s := b.solve(changed); s.Answer != solution.Answer && (s.Found || board.Puzzle.Budget) {
			found = append(found, edit{cell, value, s.Answer})
		}
		changed.Cells[board.Index(cell)] = uint16(board.At(cell))
		if len(found) == count {
			break
		}
	}
	if len(found) == 0 {
		b.Fatalf("bench: no edit of the route changes a %s board's answer", board.Puzzle.ID)
	}
	return slices.Repeat(found, count)[:count]
}
