package solver_test

import (
	"fmt"
	"log"

	"github.com/pathpad/pathpad/solver"
)

func ExampleSolve() {
	b, err := solver.NewBoard(solver.Lookup("race"), 3, 3)
	if err != nil {
		log.Fatal(err)
	}
	b.Cells[b.Index(solver.Cell{Row: 0, Col: 2})] = 1 // a wall
	s, err := solver.Solve(b)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Answer, "=", s.Summary.En)
	fmt.Println(s.Route)
	// Output:
	// 900 = 4 steps × 100 + 1 corner × 500
	// [{0 0} {1 0} {2 0} {2 1} {2 2}]
}

func ExampleLimits() {
	b, _ := solver.NewBoard(solver.Lookup("race"), 3, 4)
	s, _ := solver.Solve(b)
	for _, limit := range solver.Limits(b, s) {
		fmt.Println(limit.En)
	}
	// Output: The original problem's boards are square.
}

func ExampleExplain() {
	b, _ := solver.NewBoard(solver.Lookup("race"), 2, 2)
	table, err := solver.Explain(b, nil)
	if err != nil {
		log.Fatal(err)
	}
	table.Advance(0)
	fmt.Println(table.Step(2, 0).Sentence.En)
	for k := range table.Ties() {
		fmt.Println(table.Tie(k))
	}
	// Output:
	// Take (0, 1) heading right with cost 100, the cheapest in the queue; it gives 1 neighbour a new value.
	// [{0 0} {0 1} {1 1}]
	// [{0 0} {1 0} {1 1}]
}

func ExampleWalk() {
	b := solver.Lookup("moon").Examples[0].Board()
	w := solver.Walk(b, []solver.Cell{{Row: 0}, {Row: 1}, {Row: 2}})
	fmt.Println(w.Spent, w.Refused.En)
	// Output: [5 8] the same way twice in a row
}

func ExampleHint() {
	b := solver.Lookup("moon").Examples[0].Board()
	fmt.Println(solver.Hint(b, []solver.Cell{{Row: 0}, {Row: 1}}))
	// Output: 1 {1 1} true
}

func ExampleGenerate() {
	b, err := solver.Generate(solver.Lookup("stamina"), 40, 60, solver.Maze, 1)
	if err != nil {
		log.Fatal(err)
	}
	answer, _ := solver.Answer(b)
	fmt.Println(answer)
	// Output: 잘했어!!
}
