package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

func commandRows() []measurement { return []measurement{{"command/moon", (*bench).timeCommand}} }

// process gathers the runs of one command.
type process struct {
	ms   []float64
	peak float64
}

func (b *bench) timeCommand() {
	const runs, factor, mostMemory = 7, 2, 40 * megabyte
	pathpad := filepath.Join(b.work, "pathpad")
	b.goTool(nil, "build", "-o", pathpad, "./app/cmd/pathpad")
	probe, plain := b.compileC("probes/process.c"), b.compileC("baselines/moon.c")
	s := shape{"moon", largeSide}
	var ours, baseline process
	for _, board := range b.boards(s, groups) {
		file := b.write("moon.txt", b.judgeInput(board))
		for range runs {
			b.runProcess(&ours, board, file, probe, pathpad, "solve", s.puzzle, file)
			b.runProcess(&baseline, board, file, probe, plain)
		}
	}
	r := speedRow("`pathpad solve moon`, 1000x1000, whole process", median(ours.ms), median(baseline.ms), factor)
	r.ours += "; " + mb(ours.peak)
	r.baseline += "; " + mb(baseline.peak) + " in C"
	r.target += ", under " + mb(mostMemory)
	r.met = r.met && ours.peak < mostMemory
	b.add(r)
}

func (b *bench) compileC(name string, flags ...string) (program string) {
	source := b.write(filepath.Base(name), b.source(name))
	program = strings.TrimSuffix(source, ".c")
	if out, err := exec.Command("gcc", append(flags, "-O2", "-o", program, source)...).CombinedOutput(); err != nil {
		b.Fatalf("bench: gcc %s: %v\n%s", name, err, out)
	}
	return program
}

// runProcess runs a command under the probe, with a board's file as its standard input.
func (b *bench) runProcess(into *process, board *solver.Board, file, probe string, command ...string) {
	in, err := os.Open(file)
	b.check(err)
	defer func() { _ = in.Close() }()
	cmd := exec.Command(probe, command...)
	cmd.Stdin, cmd.Stderr = in, os.Stderr
	out, err := cmd.Output()
	b.check(err)
	var answer string
	var took, peak float64
	_, err = fmt.Sscan(string(out), &answer, &took, &peak)
	b.check(err)
	b.agree(filepath.Base(command[0]), answer, b.solve(board).Answer)
	into.ms, into.peak = append(into.ms, took), max(into.peak, peak)
}
