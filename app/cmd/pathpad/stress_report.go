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
	return link.URL(f.base, link.Encode(f.State()))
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
			if needsEscape(c) {
				out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
			} else {
				out.WriteRune(c)
			}
		}
	}
	return out.String()
}

func needsEscape(c rune) bool {
	const byteOrderMark = '\uFEFF'
	isLayout := c == '\n' || c == '\t'
	return unicode.IsControl(c) && !isLayout || c == byteOrderMark
}
