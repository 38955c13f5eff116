package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/solver"
)

// finding is a hunt's report, with what it takes to print it.
type finding struct {
	hunt.Report
	puzzle *solver.Puzzle
	seed   uint64
	base   string
}

// findingJSON is the output of `stress --json`. Its names are permanent.
type findingJSON struct {
	Verdict  hunt.Verdict `json:"verdict"`
	Input    string       `json:"input"`
	Expected string       `json:"expected"`
	Got      string       `json:"got"`
	Link     string       `json:"link"`
	Detail   string       `json:"detail"`
	Mistakes []string     `json:"mistakes"`
	Tried    int          `json:"tried"`
	Seed     uint64       `json:"seed"`
	Summary  string       `json:"summary"`
}

func (f finding) link() string {
	if f.Verdict == hunt.Passed {
		return ""
	}
	state := link.State{Board: f.Boards[f.Failing]}
	if len(f.Mistakes) > 0 {
		state.Mistake = f.Mistakes[0]
	}
	return link.URL(f.base, link.Encode(state))
}

func (f finding) printJSON(w io.Writer) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(findingJSON{
		Verdict: f.Verdict, Input: f.Input, Expected: f.Expected, Got: f.Got, Link: f.link(), Detail: f.Detail,
		Mistakes: append([]string{}, f.Mistakes...), Tried: f.Tried, Seed: f.seed, Summary: f.Summary.En,
	})
}

func (f finding) print(w io.Writer) error {
	var out strings.Builder
	section := func(title, body string) {
		fmt.Fprintf(&out, "\n%s\n", title)
		for line := range strings.Lines(body) {
			fmt.Fprintf(&out, "  %s\n", strings.TrimRight(line, "\r\n"))
		}
	}
	fmt.Fprintln(&out, f.Summary.En)
	if f.Verdict != hunt.Passed {
		if drawing := drawBoard(f.Boards[f.Failing]); drawing != "" {
			section("Board:", drawing)
		}
		input := clipped(f.Input, 250, 2000)
		section("Input:", input)
		section("Expected:", f.Expected)
		section("Got:", cmp.Or(clipped(f.Got, 15, 200), "(nothing)"))
		if f.Detail != "" {
			section("Detail:", clipped(f.Detail, 30, 200))
		}
		for _, m := range solver.Mistakes(f.puzzle) {
			if slices.Contains(f.Mistakes, m.ID) {
				section("Likely mistake: "+m.Name.En, m.Why.En+"\n"+m.Cure.En)
			}
		}
		if address := f.link(); len(address) <= share.LongLink {
			section("Link:", address)
		}
		if input != f.Input {
			fmt.Fprintln(&out, "\nThe input is too long to show; --json gives all of it, and a link.")
		}
		fmt.Fprintln(&out)
	}
	fmt.Fprintf(&out, "To repeat this hunt, add --seed %d\n", f.seed)
	_, err := io.WriteString(w, out.String())
	return err
}

// clipped cuts text to so many lines and columns, and defuses anything in it
// that would steer a terminal.
func clipped(text string, lines, columns int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		lines--
		if lines < 0 {
			return out.String() + "...\n"
		}
		for i, c := range []rune(line) {
			if i == columns {
				out.WriteString("...\n")
				break
			}
			if unicode.IsControl(c) && !strings.ContainsRune("\n\t", c) || c == '\uFEFF' {
				out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
			} else {
				out.WriteRune(c)
			}
		}
	}
	return out.String()
}

// drawBoard draws a board with one best route, or nothing if it would not fit.
func drawBoard(b *solver.Board) string {
	const maxRows, maxWidth = 40, 100
	solution, err := solver.Solve(b)
	width := len(strconv.Itoa(int(slices.Max(b.Cells))))
	if err != nil || b.Rows > maxRows || b.Cols*(width+3) > maxWidth {
		return ""
	}
	var out strings.Builder
	for row := range b.Rows {
		var line strings.Builder
		for col := range b.Cols {
			c := solver.Cell{Row: row, Col: col}
			format := " %*s "
			if slices.Contains(solution.Route, c) {
				format = "[%*s]"
			}
			fmt.Fprintf(&line, format, width, cellLabel(b, c))
		}
		fmt.Fprintln(&out, strings.TrimRight(line.String(), " "))
	}
	var legend []string
	if b.Puzzle.Markers {
		legend = append(legend, "S start, G goal")
	}
	if solution.Found {
		legend = append(legend, "[ ] a best route")
	}
	for i, param := range b.Puzzle.Params {
		legend = append(legend, fmt.Sprint(param.Name.En, " ", b.Params[i]))
	}
	return out.String() + strings.Join(legend, "; ")
}

func cellLabel(b *solver.Board, c solver.Cell) string {
	switch {
	case b.Puzzle.Markers && c == b.Start:
		return "S"
	case b.Puzzle.Markers && c == b.Goal:
		return "G"
	case b.Puzzle.Look == solver.Walls:
		return string(".#"[b.At(c)])
	}
	return strconv.Itoa(b.At(c))
}
