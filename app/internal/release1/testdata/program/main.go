// This program was written against release 1, and uses every export of solver.
// It prints what a caller may rely on. Of wording, and of boards made from a
// seed, which may both change, it prints only what must hold.
package main

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

var inputs = map[string]string{
	"race":    "[[0,0,0,0],[0,1,0,0],[0,0,0,1],[1,0,0,0]]",
	"moon":    "4 4\n5 8 5 1\n3 5 8 4\n9 77 65 5\n2 1 5 2\n",
	"stamina": "1\n3 3 2 5 1 1 3 3\n1 2 9\n2 2 2\n",
}

func main() {
	fmt.Println(solver.MaxSide, solver.MaxText, solver.MaxTies, solver.Finished)
	fmt.Println(solver.Walls, solver.Numbers, solver.Heights)
	fmt.Println([]solver.Status{solver.Unseen, solver.Queued, solver.Settled})
	fmt.Println(solver.Text{En: "%d cells", Ko: "%d칸"}.With(3), solver.Lookup("no such puzzle") == nil)
	for _, p := range solver.Puzzles()[:3] {
		describe(solver.Lookup(p.ID))
		b := read(p)
		write(b)
		route := solve(b)
		explain(b)
		play(b, route)
		mistakes(b)
		generate(p)
		refuse(p)
	}
}

func must[V any](value V, err error) V {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// worded reports whether every text is there in both languages.
func worded(texts ...solver.Text) bool {
	return !slices.ContainsFunc(texts, func(t solver.Text) bool { return t.En == "" || t.Ko == "" })
}

func describe(p *solver.Puzzle) {
	fmt.Println("==", p.ID, p.Look, p.Blank, p.Brush, p.MaxCell, p.MaxCases, p.Origin, p.Markers, p.Budget, p.Function, p.Steps)
	fmt.Println("texts", worded(p.Name, p.Source, p.CellName, p.Measure), worded(p.Rules...), len(p.Rules) > 0, worded(p.Top, p.Bottom), worded(p.SmallName))
	fmt.Printf("kinds %T %v\n", p.URL, p.FrameCells > 0)
	for _, param := range p.Params {
		fmt.Println("param", param.ID, param.Min, param.Default, param.Max, worded(param.Name))
	}
	for _, lane := range p.Lanes {
		fmt.Println("lane", lane.Step, worded(lane.Name))
	}
	fmt.Println("example", worded(p.Examples[0].Name), p.Examples[0].Board().Check())
}

func read(p *solver.Puzzle) *solver.Board {
	var reading solver.Reading = must(solver.Read(inputs[p.ID], p))[0]
	b := reading.Boards[0]
	fmt.Println("read", reading.Puzzle.ID, len(reading.Boards), reading.Title == "", len(reading.Skipped), worded(reading.Summary))
	fmt.Println("guessed", must(solver.Read(inputs[p.ID], nil))[0].Puzzle.ID)
	fmt.Println("board", b.Puzzle.ID, b.Rows, b.Cols, b.Params, b.Start, b.Goal, b.Cells)
	cell := solver.Cell{Row: 1, Col: 1}
	blank := must(solver.NewBoard(p, 2, 3))
	fmt.Println("cell", b.At(cell), b.Index(cell), b.Contains(cell), b.Contains(solver.Cell{Row: 9}), b.Equal(b.Clone()), b.Equal(blank))
	fmt.Println("blank", blank.Params, blank.Start, blank.Goal, blank.Cells)
	fmt.Println(solver.ReadCells("0\t1\t0\n1\t1\t0\n", p))
	return b
}

func write(b *solver.Board) {
	for _, form := range []solver.Form{solver.Judge, solver.Python, solver.JavaScript, solver.Java, solver.Cpp, solver.CSV, solver.File} {
		text, lost, err := solver.Write(form, "A title", b)
		back := must(solver.Read(text, b.Puzzle))[0]
		fmt.Printf("write %s %q %d %v %v %q\n", form, text, len(lost), err, back.Boards[0].Equal(b), back.Title)
	}
}

func solve(b *solver.Board) []solver.Cell {
	var s solver.Solution = must(solver.Solve(b))
	fmt.Println("solve", must(solver.Answer(b)), s.Answer, s.Found, s.Cost, s.Route, worded(s.Summary), len(solver.Limits(b, s)))
	var figure solver.Figure
	for _, figure = range s.Figures {
		fmt.Println("figure", figure.Key, figure.Value, worded(figure.Name))
	}
	shut := must(solver.NewBoard(b.Puzzle, 3, 1))
	shut.Cells[1] = uint16(b.Puzzle.MaxCell)
	none := must(solver.Solve(shut))
	fmt.Println("no route", none.Answer, none.Found, none.Reached, none.Blocked, len(solver.Limits(shut, none)) > 0)
	return s.Route
}

func explain(b *solver.Board) {
	var table *solver.Table = must(solver.Explain(b, must(solver.Explain(b, nil))))
	for !table.Advance(5) {
	}
	fmt.Println("table", table.Progress(), table.Steps(), table.MaxSpent(), table.Ties(), table.TiesText())
	for k := range table.Ties() {
		fmt.Println("tie", table.Tie(k))
	}
	for i := range b.Cells {
		cell := solver.Cell{Row: i / b.Cols, Col: i % b.Cols}
		least, status := table.Least(cell, solver.Finished)
		early, earlyStatus := table.Value(solver.State{Cell: cell, Lane: 0}, 4)
		fmt.Println("value", cell, least, status, early, earlyStatus, table.TieSteps(cell))
	}

	var step solver.Step = table.Step(3, 4)
	fmt.Println("step", step.HasCurrent, step.Current.Cell, step.Current.Lane, step.Spent, step.Queued, step.Answer, worded(step.Sentence))
	var entry solver.Entry
	for _, entry = range slices.Concat(step.Improved, step.Queue) {
		fmt.Println("entry", entry.State.Cell, entry.State.Lane, entry.Spent)
	}

	cell := solver.Cell{Row: 2, Col: 1}
	fmt.Println("route to", table.RouteTo(solver.State{Cell: cell, Lane: -1}, solver.Finished))
	var inspection solver.Inspection = table.Inspect(cell)
	var value solver.LaneValue
	for _, value = range inspection.Values {
		fmt.Println("inspect", value.Lane, value.Reached, value.Spent, value.From.Cell, value.From.Lane, value.FromSpent, worded(value.Why))
	}
	// Which moves are worth listing is not promised.
	fmt.Println("refusals are sound", !slices.ContainsFunc(inspection.Refused, func(r solver.Refusal) bool {
		return r.From.Cell == r.To || !worded(r.Why)
	}))
}

func play(b *solver.Board, route []solver.Cell) {
	for _, tried := range [][]solver.Cell{route, route[:2], {route[0], route[len(route)-1]}} {
		var walked solver.Walked = solver.Walk(b, tried)
		keep, next, ok := solver.Hint(b, tried)
		fmt.Println("walk", walked.Spent, walked.AtGoal, walked.Next, worded(walked.Refused), "hint", keep, next, ok)
	}
}

var mistakeIDs = map[string][]string{
	"race":    {"one-cost", "ties-dropped", "two-runs", "backwards", "slack", "fewest-steps", "right-down", "turn-500", "first-turn"},
	"moon":    {"repeats", "one-direction", "small-infinity", "wrap", "recursion"},
	"stamina": {"late-check", "climb-cost", "zero-arrival", "zero-move", "swapped-axes", "unmarked-climbs", "depth-first", "title-spacing", "kept-state"},
}

func find(mistakes []solver.Mistake, id string) int {
	return slices.IndexFunc(mistakes, func(m solver.Mistake) bool { return m.ID == id })
}

func mistakes(b *solver.Board) {
	fmt.Println("the right answer is diagnosed", len(solver.Diagnose(b, must(solver.Answer(b)))))
	all := solver.Mistakes(b.Puzzle)
	for _, id := range mistakeIDs[b.Puzzle.ID] {
		m := all[find(all, id)]
		example := m.Example()
		var wrong solver.Wrong = m.Run(example)
		named := find(solver.Diagnose(example, wrong.Output), id) >= 0
		fmt.Printf("mistake %s %v %q %v %v %v\n", m.ID, worded(m.Name, m.Why, m.Cure), m.Run(b).Output, wrong.Slow, wrong.Prints(wrong.Output), named)
		// These are pinned by type alone.
		var (
			_ bool                                                = m.Smallest
			_ []func(*solver.Board, []*solver.Board) solver.Wrong = m.Variants
			_ []solver.Cell                                       = wrong.Route
			_ *solver.Cell                                        = wrong.Astray
			_ solver.Text                                         = wrong.Note
		)
	}
}

func generate(p *solver.Puzzle) {
	for _, style := range []solver.Style{solver.Scatter, solver.Maze} {
		b := must(solver.Generate(p, 7, 7, style, 1))
		fmt.Println("generate", style, b.Rows, b.Cols, must(solver.Solve(b)).Found, b.Equal(must(solver.Generate(p, 7, 7, style, 1))))
	}
	fmt.Println("challenge", solver.Challenge(p, 0, 1).Check())
	var trial *solver.Trial = must(solver.NewTrial(p, false, 1))
	extremes := trial.Extremes(5)
	fmt.Println("trial", trial.MaxSide(), trial.Allows(trial.Random(5)), len(extremes) > 0 && trial.Allows(extremes[0]))
	if small, err := solver.NewTrial(p, true, 1); err == nil {
		fmt.Println("small", small.MaxSide())
	}
}

func refuse(p *solver.Puzzle) {
	_, tooLarge := solver.NewBoard(p, solver.MaxSide+1, 1)
	_, cut := solver.Read(map[string]string{"race": "[[0,0,0],\n[0,0],\n[0,0,0]]", "moon": "2 3\n1 2 3\n4 -5 6\n", "stamina": "1\n2 2 1 2 1 1 2 2\n7 7 1\n"}[p.ID], p)
	for _, err := range []error{tooLarge, cut} {
		var refusal *solver.Error
		if !errors.As(err, &refusal) {
			log.Fatalf("%v is no *solver.Error", err)
		}
		fmt.Println("error", refusal.Line, worded(refusal.Cause, refusal.Message()), refusal.Error() == refusal.Message().En)
	}
}
