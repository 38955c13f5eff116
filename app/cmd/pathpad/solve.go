package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func init() { register(newSolveCommand) }

func newSolveCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve {PUZZLE [FILE] | LINK}",
		Short: "Print the judge's output for each board",
		Long: `Print exactly the judge's output, a line for each board.

FILE holds the judge's input, a list literal, CSV, a board file or links. With
no FILE, or with -, it is standard input. LINK is an address or a bare fragment.
With "any" for PUZZLE, it lists the problems that the input fits.

` + puzzleHelp(),
		Example: `  echo '[[0,0,0],[0,0,0],[0,0,0]]' | pathpad solve race
  pathpad solve break-wall input.txt
  pathpad solve custom grid.txt --rules "turn=500 breaks=1"
  pathpad solve stamina cases.txt --json
  pathpad solve '` + exampleLink() + `'`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			states, err := readStates(cmd, args)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if asJSON {
				err = printSolutions(out, states)
			} else {
				err = printAnswers(out, states)
			}
			if err != nil {
				return err
			}
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an object a line: puzzle, answer, route, figures and ties")
	addInputFlags(cmd)
	return cmd
}

func exampleLink() string {
	return link.URL("", link.Encode(link.State{Board: solver.Puzzles()[0].Examples[0].Board()}))
}

// inCase numbers the answer of the i-th state, which a link may hold behind earlier cases.
func inCase(st link.State, answer string, i int) string {
	return st.Board.Puzzle.InCase(answer, max(i, len(st.Earlier))+1)
}

func printAnswers(out io.Writer, states []link.State) error {
	for i, st := range states {
		answer, err := solver.Answer(st.Board)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, inCase(st, answer, i)); err != nil {
			return err
		}
	}
	return nil
}

// solutionJSON is a line of `solve --json`. Its names are permanent.
type solutionJSON struct {
	Puzzle  string           `json:"puzzle"`
	Answer  string           `json:"answer"`
	Route   [][2]int         `json:"route"`
	Figures map[string]int64 `json:"figures"`
	// Ties is text because it can pass what a JSON number holds exactly.
	Ties string `json:"ties"`
}

func printSolutions(out io.Writer, states []link.State) error {
	encoder := json.NewEncoder(out)
	for i, st := range states {
		solution, err := solver.Solve(st.Board)
		if err != nil {
			return err
		}
		ties, err := solver.CountTies(st.Board)
		if err != nil {
			return err
		}
		line := solutionJSON{
			Puzzle: st.Board.Puzzle.ID, Answer: inCase(st, solution.Answer, i), Ties: ties,
			Route: make([][2]int, len(solution.Route)), Figures: map[string]int64{},
		}
		for i, c := range solution.Route {
			line.Route[i] = [2]int{c.Row, c.Col}
		}
		for _, figure := range solution.Figures {
			line.Figures[figure.Key] = figure.Value
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}
