// Record writes the fixtures that need no browser. It runs in a checkout of
// release 1 only: see ../README.md.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

var binary = must(filepath.Abs("../../../../bin/pathpad"))

func main() {
	writeJSON("links.json", links())
	writeFiles()
	writeJSON("commands.json", commands())
	writeJSON("flags.json", flags())
}

func must[V any](value V, err error) V {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// writeJSON gives each item a line of its own.
func writeJSON(name string, items []any) {
	var lines []string
	for _, item := range items {
		var line strings.Builder
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false)
		check(encoder.Encode(item))
		lines = append(lines, strings.TrimSpace(line.String()))
	}
	check(os.WriteFile(name, []byte("[\n"+strings.Join(lines, ",\n")+"\n]\n"), 0o644))
}

func board(puzzle string, rows, cols int, cell func(i int) int) *solver.Board {
	b := must(solver.NewBoard(solver.Lookup(puzzle), rows, cols))
	for i := range b.Cells {
		b.Cells[i] = uint16(cell(i))
	}
	if puzzle == "race" {
		b.Cells[0], b.Cells[len(b.Cells)-1] = 0, 0
	}
	return b
}

// withSettings moves the markers and changes every parameter.
func withSettings(b *solver.Board) *solver.Board {
	b = b.Clone()
	for i := range b.Params {
		b.Params[i] = 37 + 900*i
	}
	if b.Puzzle.Markers {
		b.Start, b.Goal = solver.Cell{Row: b.Rows - 1, Col: 1}, solver.Cell{Row: 0, Col: b.Cols - 2}
		b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
	}
	return b
}

type linkFixture struct {
	Name, Link, Answer string
	Board              boardFixture
	Fields             map[string]any
}

type boardFixture struct {
	Puzzle      string
	Rows, Cols  int
	Params      []int
	Start, Goal solver.Cell
	Cells       string
}

// runs writes cells as "VALUE" or "VALUE*COUNT".
func runs(cells []uint16) string {
	var words []string
	for len(cells) > 0 {
		count := 1
		for count < len(cells) && cells[count] == cells[0] {
			count++
		}
		words = append(words, strings.TrimSuffix(fmt.Sprintf("%d*%d", cells[0], count), "*1"))
		cells = cells[count:]
	}
	return strings.Join(words, " ")
}

// setFields lists the fields of a state that are not zero.
func setFields(st link.State) map[string]any {
	st.Board = nil
	decode := func(st link.State) (fields map[string]any) {
		decoder := json.NewDecoder(bytes.NewReader(must(json.Marshal(st))))
		decoder.UseNumber()
		check(decoder.Decode(&fields))
		return fields
	}
	fields := decode(st)
	for name, zero := range decode(link.State{}) {
		if fmt.Sprint(fields[name]) == fmt.Sprint(zero) {
			delete(fields, name)
		}
	}
	return fields
}

func links() (all []any) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range solver.Puzzles() {
		add := func(name string, st link.State) {
			fragment := link.Encode(st)
			st = must(link.Decode(fragment))
			b := st.Board
			all = append(all, linkFixture{p.ID + " " + name, fragment, must(solver.Answer(b)),
				boardFixture{p.ID, b.Rows, b.Cols, b.Params, b.Start, b.Goal, runs(b.Cells)}, setFields(st)})
		}
		top := min(p.MaxCell, 100)
		everyNth := func(n int) func(int) int {
			return func(i int) int {
				if i%n == n-1 {
					return p.MaxCell
				}
				return p.Blank
			}
		}
		add("one cell", link.State{Board: must(solver.NewBoard(p, 1, 1))})
		add("one value", link.State{Board: must(solver.NewBoard(p, 25, 25))})
		add("flat", link.State{Board: board(p.ID, 9, 11, func(int) int { return random.IntN(top + 1) })})
		add("sparse", link.State{Board: board(p.ID, 25, 25, everyNth(53))})
		add("runs", link.State{Board: board(p.ID, 20, 30, func(i int) int { return i / 70 % (top + 1) })})
		add("widest", link.State{Board: board(p.ID, 3, solver.MaxSide, everyNth(2500))})
		add("tallest", link.State{Board: board(p.ID, solver.MaxSide, 2, everyNth(1501))})

		b := p.Examples[0].Board()
		route := must(solver.Solve(b)).Route
		focus := &solver.Cell{Row: 1, Col: 2}
		add("settings", link.State{Board: withSettings(b)})
		add("title", link.State{Board: b, Title: "Route 경로 №1 🚗"})
		add("longest title", link.State{Board: b, Title: strings.Repeat("길", link.MaxTitle)})
		add("embed", link.State{Board: b, Embed: true})
		add("challenge", link.State{Board: b, Play: true})
		add("attempt", link.State{Board: b, Play: true, Attempt: route, Hints: 2})
		add("attempt that jumps", link.State{Board: b, Play: true, Attempt: []solver.Cell{route[0], route[len(route)-1]}})
		add("declared impossible", link.State{Board: b, Play: true, Impossible: true})
		add("gave up", link.State{Board: b, Play: true, Attempt: route[:2], GaveUp: true})
		add("costs", link.State{Board: b, View: link.CostsView})
		add("ties", link.State{Board: b, View: link.TiesView, Tie: solver.MaxTies - 1})
		add("step", link.State{Board: b, View: link.StepsView, Step: 7})
		add("finished search", link.State{Board: b, View: link.StepsView, Step: solver.Finished})
		add("inspect", link.State{Board: b, Inspect: true, Focus: focus})
		add("what if", link.State{Board: b, WhatIf: true, Brush: top, Focus: focus})
		for _, m := range solver.Mistakes(p) {
			add("mistake "+m.ID, link.State{Board: m.Example(), Mistake: m.ID})
		}
		add("every field", link.State{
			Board: b, Title: "All", Embed: true, Play: true, Attempt: route, Impossible: true, GaveUp: true, Hints: 300, View: link.StepsView,
			Step: 3, Tie: 1, Inspect: true, WhatIf: true, Brush: 1, Focus: focus, Mistake: solver.Mistakes(p)[0].ID,
		})
	}
	return all
}

var extensions = map[solver.Form]string{
	solver.File: "pathpad", solver.Judge: "txt", solver.CSV: "csv",
	solver.Python: "py", solver.JavaScript: "js", solver.Java: "java", solver.Cpp: "cpp",
}

// writeFiles writes every form, of a plain board and of several with settings.
func writeFiles() {
	check(os.MkdirAll("files", 0o755))
	for _, p := range solver.Puzzles() {
		first := p.Examples[0].Board()
		second := withSettings(must(solver.Generate(p, 4, 6, solver.Scatter, 5)))
		for form, extension := range extensions {
			write := func(name, title string, boards ...*solver.Board) {
				text, lost, err := solver.Write(form, title, boards...)
				check(err)
				if len(lost) == 0 || len(boards) == 1 {
					check(os.WriteFile(filepath.Join("files", name+"."+extension), []byte(text), 0o644))
				}
			}
			write(p.ID, "", first)
			write(p.ID+"-several", `A "dear" 코너`, second, first)
		}
	}
}

type command struct {
	Args    []string
	Stdin   string `json:",omitempty"`
	Compare string
	Exit    int
	Stdout  string
	Files   []string `json:",omitempty"`
}

func run(compare, stdin string, args ...string) command {
	dir := must(os.MkdirTemp("", "record-"))
	defer os.RemoveAll(dir)
	check(os.CopyFS(dir, os.DirFS("files")))
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		log.Fatal(err)
	}
	c := command{Args: args, Stdin: stdin, Compare: compare, Exit: cmd.ProcessState.ExitCode(), Stdout: string(out)}
	for _, file := range must(filepath.Glob(filepath.Join(dir, "out", "*"))) {
		c.Files = append(c.Files, filepath.Base(file))
	}
	switch compare {
	case "exit":
		c.Stdout = ""
	case "svg":
		c.Stdout = regexp.MustCompile(`(?s)<title>.*?</title>`).FindString(c.Stdout)
	}
	return c
}

func commands() (all []any) {
	add := func(compare, stdin, line string, more ...string) {
		all = append(all, run(compare, stdin, append(strings.Fields(line), more...)...))
	}
	for _, file := range must(os.ReadDir("files")) {
		puzzle := regexp.MustCompile(`^[a-z]+`).FindString(file.Name())
		add("text", "", "solve "+puzzle+" "+file.Name())
		add("text", "", "link "+puzzle+" "+file.Name())
	}
	const (
		track   = "[[0,0,1],[0,0,0],[1,0,0]]\n"
		address = "#v1.race.QJkL9FYRA.BW3JPJ"
	)
	for _, input := range [][2]string{
		{"race", track}, {"race", "[[0,1],[1,0]]"}, {"moon", "2 3\n1 2 3\n6 5 4\n"}, {"moon", "3 1\n1\n2\n3\n"},
		{"stamina", "2\n2 2 0 2 1 1 2 2\n2 3 2 2 1 1 1 3\n1 2 9\n2 2 9\n"},
	} {
		add("text", input[1], "solve "+input[0])
		add("text", input[1], "solve "+input[0]+" - --verbose")
		add("json", input[1], "solve "+input[0]+" --json")
	}
	for _, p := range solver.Puzzles() {
		add("json", "", "solve --json "+p.ID+" "+p.ID+"-several.pathpad")
		add("svg", "", "render "+p.ID+" "+p.ID+"-several.pathpad --board 2 --dark --lang ko")
		add("tests", "", "gen "+p.ID+" --count 3 --seed 7 --out out")
		add("fields", "", "stress "+p.ID+" --json --seed 1 --timeout 1m --time 5m --base https://example.org/ -- echo 0")
	}
	add("text", "", "solve "+address)
	add("text", "", "solve https://example.org/pathpad/"+address)
	add("text", address+"\n"+address+"\n", "solve race")
	add("text", track, "link race --base https://example.org/pathpad/ --title", "첫 트랙")
	add("text", "", "link "+address+" --base ./")
	add("svg", track, "render race")
	add("svg", "", "render "+address+" --verbose")
	add("tests", "", "gen moon --small --out out")
	add("exit", "", "stress moon --small --seed 1 -- false")
	for _, line := range []string{"--help", "--version", "-v", "help solve", "completion bash", "completion zsh", "completion fish", "completion powershell"} {
		add("exit", "", line)
	}

	// Refusals.
	add("text", "[[0,0],[0]]", "solve race")
	add("text", "", "solve moon")
	add("text", "pathpad board file 99\npuzzle race\nend\n", "solve race")
	for _, line := range []string{
		"no-such-command", "solve no-such-puzzle", "solve race missing.txt", "solve race race.txt --no-such-flag", "solve " + address[:len(address)-1] + "K",
		"solve " + address[:15], "link race race.txt --base example.org", "render race race.txt --board 9", "render race race.txt --lang xx",
		"gen race", "stress race missing.py", "serve --addr 8000", "export", "export out --base example.org",
	} {
		add("text", "", line)
	}
	return all
}

func flags() (all []any) {
	flag := regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)`)
	for _, name := range []string{"solve", "link", "render", "gen", "stress", "serve", "export"} {
		var found []string
		for _, match := range flag.FindAllStringSubmatch(run("text", "", name, "--help").Stdout, -1) {
			found = append(found, match[1])
		}
		all = append(all, map[string]any{"Command": name, "Flags": found})
	}
	return all
}
