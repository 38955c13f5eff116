//go:build !js

// Command rates hunts the programs of package corpus, lists each miss and prints the rates.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/corpus"
)

var (
	only     = flag.String("only", "", "a regular expression for the programs' names, problem/mistake/style")
	skip     = flag.String("skip", "^$", "a regular expression for the names to leave out")
	batches  = flag.Bool("batches", false, "hunt the programs that were written whole, in place of the listed mistakes")
	seed     = flag.Uint64("seed", 1, "the hunts' seed")
	runs     = flag.Int("runs", 60, "the most runs that a right program must pass")
	isReal   = flag.Bool("real", false, "hunt by the clock, with the judges' time limits and largest boards")
	showCode = flag.Bool("code", false, "print the code of each program that is listed")
	showAll  = flag.Bool("all", false, "list every program with its time, not only the misses")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "rates:", err)
		os.Exit(2)
	}
}

func run() error {
	programs, err := chosen()
	if err != nil {
		return err
	}
	examiner := &corpus.Examiner{Seed: *seed, RightRuns: *runs, Real: *isReal}
	defer examiner.Close()
	counts := tally{}
	for _, p := range programs {
		began := time.Now()
		result, err := examiner.Examine(context.Background(), p)
		if err != nil {
			return fmt.Errorf("%s: %w", p.Name(), err)
		}
		if *showAll {
			fmt.Printf("%s: %s, %d boards in %.2f s\n", p.Name(), result.Report.Verdict, result.Report.Tried, time.Since(began).Seconds())
		}
		counts.add(result.Grades())
		list(result)
	}
	counts.print()
	return nil
}

func chosen() ([]corpus.Program, error) {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return nil, err
	}
	unwanted, err := regexp.Compile(*skip)
	if err != nil {
		return nil, err
	}
	all := corpus.Programs
	if *batches {
		all = corpus.Batches
	}
	programs, err := all()
	if err != nil {
		return nil, err
	}
	programs = slices.DeleteFunc(programs, func(p corpus.Program) bool {
		return !wanted.MatchString(p.Name()) || unwanted.MatchString(p.Name())
	})
	if len(programs) == 0 {
		return nil, fmt.Errorf("no program's name fits %q", *only)
	}
	return programs, nil
}

// list prints a result's misses, with what is needed to repeat them.
func list(r corpus.Result) {
	listed := *showAll
	for _, g := range r.Grades() {
		if g.Miss {
			fmt.Printf("%s: %s: %s\n", r.Name(), g.Answer, g.Detail)
			listed = true
		}
	}
	if listed && r.Report.Input != "" {
		fmt.Printf("    input %.400q, expected %q, got %q\n", r.Report.Input, r.Report.Expected, r.Report.Got)
	}
	if found := r.Report.Culprit; listed && found != nil && r.Truth != nil {
		fmt.Printf("    said: %s\n    true of %d:%d: %s\n", found.Says.En, found.Cell.Row, found.Cell.Col, r.Truth.Facts(found.Cell))
	}
	if listed && *showCode {
		for i, text := range strings.Split(strings.TrimSpace(r.Code), "\n") {
			fmt.Printf("    %3d  %s\n", i+1, text)
		}
	}
}

// tally counts the answers to each question.
type tally map[string]map[string]int

func (t tally) add(grades []corpus.Grade) {
	for _, g := range grades {
		if t[g.Question] == nil {
			t[g.Question] = map[string]int{}
		}
		t[g.Question][g.Answer]++
	}
}

func (t tally) print() {
	for _, question := range slices.Sorted(maps.Keys(t)) {
		total := 0
		for _, n := range t[question] {
			total += n
		}
		fmt.Printf("\n%s: %d\n", question, total)
		for _, answer := range slices.Sorted(maps.Keys(t[question])) {
			n := t[question][answer]
			fmt.Printf("  %4d  %5.1f%%  %s\n", n, 100*float64(n)/float64(total), answer)
		}
	}
}
