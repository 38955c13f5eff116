package link

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
)

type golden struct {
	fragment string
	state    State
}

// goldens are links that people hold. Each must open the same state for good:
// add to them, and never change one.
func goldens(tb testing.TB) []golden {
	from := func(cells ...int) func(int) int { return func(i int) int { return cells[i] } }
	with := func(b *solver.Board, start, goal solver.Cell, params ...int) *solver.Board {
		b.Start, b.Goal, b.Params = start, goal, params
		return b
	}
	cell := func(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }
	race := with(board(tb, "race", 3, 3, from(0, 0, 1, 0, 0, 0, 1, 0, 0)), cell(0, 0), cell(2, 2), 100, 500)
	moon := board(tb, "moon", 6, 4, from(5, 8, 5, 1, 3, 5, 8, 4, 9, 77, 65, 5, 2, 1, 5, 2, 5, 98, 1, 5, 4, 95, 67, 58))
	dots := with(board(tb, "stamina", 20, 30, func(i int) int { return map[int]int{7: 50, 300: 9999, 599: 3}[i] }),
		cell(19, 0), cell(4, 29), 10_000_000)
	bands := with(board(tb, "stamina", 9, 40, func(i int) int { return i / 80 * 2 }), cell(0, 0), cell(8, 39), 20)
	return []golden{
		{"v1.race.QJkL9FYRA.BW3JPJ", State{Board: race}},
		{"v1.moon.VpX1EZEJa5jOMiHhwnhp23Icv4duysxjdhBXJF7ykBGYkGPtAUJCs.CyQUva", State{Board: moon, Title: "달 여행 #1 🚀", Attempt: []solver.Cell{cell(0, 1), cell(1, 0), cell(2, 0), cell(3, 1)}}},
		{"v1.stamina.c76NGJaA_ElU0iIdCBtyXIeaTapRv8Rdw.B5fvfw", State{Board: dots, Play: true, Impossible: true, Attempt: []solver.Cell{cell(19, 0), cell(3, 3)}}},
		{"v1.stamina.YSDuimEoby3tvrf0f9QANlKc5A.BLmEM0", State{Board: bands, Embed: true, View: StepsView, Step: 17, Attempt: []solver.Cell{cell(0, 0), cell(0, 1), cell(1, 1), cell(1, 0), cell(0, 0)}}},
		{"v1.stamina.YSDuimEoby3tvrf0e1ZNbK4Oha5ujC6MuVr_S95K4QISHbnfRoxLQH4kqmkRDoQNuS5DzSbVM.Bq94R3", State{Board: bands, Mistake: "kept-state", Printed: "잘했어!!", Earlier: []*solver.Board{dots}, Retry: true}},
		{"v1.moon.9L1f0.A6Ny84", State{Board: board(tb, "moon", 2, 1, from(7, 7)), View: CostsView, Step: -1}},
		{"v1.race.QJkL9FYRKMoDZ8jI4fXgtrOnY___29cwb25lLWNvc3Q.AQuukO", State{
			Board: race, Play: true, Attempt: []solver.Cell{cell(0, 0), cell(0, 1), cell(1, 1), cell(1, 0), cell(0, 0)}, GaveUp: true, Hints: 2,
			View: TiesView, Tie: 1e18 - 1, Inspect: true, WhatIf: true, Brush: 1, Focus: new(cell(1, 2)), Mistake: "one-cost",
		}},
	}
}

func TestGoldenLinks(t *testing.T) {
	for _, g := range goldens(t) {
		if got := Encode(g.state); got != g.fragment {
			t.Errorf("Encode gives %s, want %s", got, g.fragment)
			continue
		}
		wantState(t, g.fragment, g.state)
	}
}
