// Package corpus holds right and wrong solutions to every problem, and measures
// how the hunt and the culprit judge them. Only tests and the command in rates use it.
package corpus

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

//go:embed testdata
var files embed.FS

// batchPrefix begins the name of a folder whose sheets are each one wrong program.
const batchPrefix = "batch-"

// kindsOfMove are the notes on a line that writes the table for moves.
var kindsOfMove = []string{"keep", "replace", "overwrite"}

// slowMistakes give right answers, too late.
var slowMistakes = []string{"late-mark", "no-memo", "recursion", "unmarked-climbs"}

// Program is one solution.
type Program struct {
	Problem *solver.Puzzle
	// Mistake is an ID, or "" for a right program, or the batch of one with a fault of its own.
	// Style names the program's sheet.
	Mistake, Style string
	Code           string

	// lines are those of Code and the oracle's notes. Right are those of the sheet's right program.
	lines, right []line
}

// Name is such as "problem/mistake/style", with "right" for no mistake.
func (p Program) Name() string {
	mistake := p.Mistake
	if mistake == "" {
		mistake = "right"
	}
	return p.Problem.ID + "/" + mistake + "/" + p.Style
}

// IsSlow reports whether the program's only fault is its time.
func (p Program) IsSlow() bool { return slices.Contains(slowMistakes, p.Mistake) }

// isOfBatch reports whether the program was written whole, with a fault that need not be listed.
func (p Program) isOfBatch() bool { return strings.HasPrefix(p.Mistake, batchPrefix) }

func (p Program) isJavaScript() bool { return strings.HasSuffix(p.Style, ".js") }

// KeepsTable reports whether the program stores costs or marks for cells.
func (p Program) KeepsTable() bool { return len(p.linesThatKeep()) > 0 }

// linesThatKeep returns the lines that write the table for moves.
func (p Program) linesThatKeep() (numbers []int) {
	number := 0
	for _, l := range p.lines {
		hasNote := func(kind string) bool { return strings.Contains(l.text, "note."+kind) }
		if !l.isNote() {
			number++
		} else if slices.ContainsFunc(kindsOfMove, hasNote) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// isEdited reports whether a line, counted from 1, is one that the right program lacks.
func (p Program) isEdited(number int) bool {
	return !slices.Contains(p.right, shown(p.lines)[number-1])
}

// Programs returns the right programs and those with a listed mistake, problem by problem.
func Programs() ([]Program, error) {
	sheets, err := readSheets("testdata")
	if err != nil {
		return nil, err
	}
	var programs []Program
	for _, problem := range solver.Problems() {
		for _, s := range sheets {
			if slices.Contains(s.problems, problem.ID) {
				programs = append(programs, s.programs(problem)...)
			}
		}
	}
	return programs, nil
}

// Batches returns the programs that were each written whole, batch by batch.
func Batches() ([]Program, error) {
	folders, err := fs.Glob(files, "testdata/"+batchPrefix+"*")
	if err != nil {
		return nil, err
	}
	var programs []Program
	for _, folder := range folders {
		sheets, err := readSheets(folder)
		if err != nil {
			return nil, err
		}
		for _, s := range sheets {
			programs = append(programs, s.program(solver.Lookup(s.problems[0]), path.Base(folder)))
		}
	}
	return programs, nil
}

// readSheets names a sheet after its file, with the ending only if that is JavaScript's.
func readSheets(folder string) (sheets []sheet, err error) {
	names, err := fs.Glob(files, folder+"/*.in")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			return nil, fmt.Errorf("reading a sheet: %w", err)
		}
		file := strings.TrimSuffix(path.Base(name), ".in")
		s, err := readSheet(strings.TrimSuffix(file, ".py"), string(text))
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

// programs returns the sheet's right program for a problem, and then one for each mistake that edits it.
func (s sheet) programs(problem *solver.Puzzle) []Program {
	right := s.program(problem, "")
	programs := []Program{right}
	for _, m := range solver.Mistakes(problem) {
		wrong := s.program(problem, m.ID)
		if wrong.Code != right.Code {
			programs = append(programs, wrong)
		}
	}
	return programs
}

func (s sheet) program(problem *solver.Puzzle, mistake string) Program {
	lines := s.choose(problem.ID, mistake)
	return Program{
		Problem: problem, Mistake: mistake, Style: s.name, Code: join(shown(lines)),
		lines: lines, right: s.choose(problem.ID),
	}
}
