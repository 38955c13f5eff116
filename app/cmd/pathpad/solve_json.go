package main

import (
	"bufio"
	"encoding/json"
	"runtime/debug"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// A line of `solve --json` is one object: a head, "route" and a tail. Its names are permanent.
type (
	solutionHead struct {
		Puzzle string `json:"puzzle"`
		Answer string `json:"answer"`
	}
	solutionTail struct {
		Figures map[string]int64 `json:"figures"`
		// Ties is text because it can pass what a JSON number holds exactly.
		Ties string `json:"ties"`
	}
)

func printSolutions(out *bufio.Writer, states []link.State) error {
	for i, st := range states {
		releaseMemory(st.Board)
		ties, err := solver.CountTies(st.Board)
		if err != nil {
			return err
		}
		releaseMemory(st.Board)
		solution, err := solver.Solve(st.Board)
		if err != nil {
			return err
		}
		head := solutionHead{Puzzle: st.Board.Puzzle.ID, Answer: inCase(st, solution.Answer, i)}
		tail := solutionTail{Figures: map[string]int64{}, Ties: ties}
		for _, figure := range solution.Figures {
			tail.Figures[figure.Key] = figure.Value
		}
		if err := printSolution(out, head, solution.Route, tail); err != nil {
			return err
		}
	}
	return nil
}

// releaseMemory keeps the peaks of reading, counting and solving a large board from adding up.
func releaseMemory(b *solver.Board) {
	const largeCells = 250_000
	if len(b.Cells) >= largeCells {
		debug.FreeOSMemory()
	}
}

// printSolution writes the route a cell at a time. Package json would hold all
// its text at once, and a maze's route has half a million cells.
func printSolution(out *bufio.Writer, head solutionHead, route []solver.Cell, tail solutionTail) error {
	headText, err := json.Marshal(head)
	if err != nil {
		return err
	}
	tailText, err := json.Marshal(tail)
	if err != nil {
		return err
	}
	pending := headText[:len(headText)-1]
	pending = append(pending, `,"route":[`...)
	for i, c := range route {
		if i > 0 {
			pending = append(pending, ',')
		}
		if _, err := out.Write(appendPair(pending, c)); err != nil {
			return err
		}
		pending = out.AvailableBuffer()
	}
	pending = append(pending, "],"...)
	pending = append(pending, tailText[1:]...)
	_, err = out.Write(append(pending, '\n'))
	return err
}

func appendPair(text []byte, c solver.Cell) []byte {
	text = strconv.AppendInt(append(text, '['), int64(c.Row), 10)
	text = strconv.AppendInt(append(text, ','), int64(c.Col), 10)
	return append(text, ']')
}

func pairsOf(route []solver.Cell) [][2]int {
	pairs := make([][2]int, len(route))
	for i, c := range route {
		pairs[i] = [2]int{c.Row, c.Col}
	}
	return pairs
}
