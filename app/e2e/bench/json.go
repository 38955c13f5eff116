package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pathpad/pathpad/solver"
)

func jsonRows() (list []measurement) {
	for _, id := range []string{"moon", "race", "stamina", "break-walls"} {
		list = append(list, measurement{"json/" + id, func(b *bench) { b.weighJSON(shape{id, largeSide}) }})
	}
	return list
}

// weighJSON measures the memory of a command that also finds the route and counts the ties.
func (b *bench) weighJSON(s shape) {
	const most = 40 * megabyte
	pathpad := filepath.Join(b.work, "pathpad")
	b.goTool(nil, "build", "-o", pathpad, "./app/cmd/pathpad")
	probe := b.compileC("probes/process.c")
	maze, err := solver.Generate(solver.Lookup(s.puzzle), s.side, s.side, solver.Maze, 1)
	b.check(err)
	var ours process
	for _, board := range append(b.boards(s, groups), maze) {
		cmd := exec.Command(probe, pathpad, "solve", s.puzzle, b.write("board.txt", b.judgeInput(board)), "--json")
		cmd.Stderr = os.Stderr
		out, err := cmd.Output()
		b.check(err)
		line, usage, _ := bytes.Cut(out, []byte("\n"))
		var printed struct {
			Answer string `json:"answer"`
		}
		b.check(json.Unmarshal(line, &printed))
		b.agree("solve --json", printed.Answer, b.solve(board).Answer)
		var took, peak float64
		_, err = fmt.Sscan(string(usage), &took, &peak)
		b.check(err)
		ours.ms, ours.peak = append(ours.ms, took), max(ours.peak, peak)
	}
	b.add(row{
		what:     fmt.Sprintf("`pathpad solve %s --json`, %dx%[2]d", s.puzzle, s.side),
		ours:     fmt.Sprintf("%s, in %s", mb(ours.peak), ms(median(ours.ms))),
		baseline: "none",
		target:   "under " + mb(most),
		met:      ours.peak < most,
	})
}
