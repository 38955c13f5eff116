//go:build !js

package corpus

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
	"github.com/pathpad/pathpad/solver"
)

const (
	// wrongRuns bounds the search for a wrong program's failure.
	wrongRuns = 400
	// patience stands in for every time limit, so that a busy machine changes no result.
	patience = 5 * time.Minute
	// haste divides the time limits of a slow program, which uses up many of them.
	haste = 20
	// mostStates is the largest table that a right program is made to fill.
	mostStates = 50_000
)

// Examiner hunts programs in one Python process, and one of Node.
type Examiner struct {
	Seed uint64
	// RightRuns is how many runs a right program must pass.
	RightRuns int
	// Real hunts as the page does, by the clock: with the usual time, limits and largest boards.
	Real bool

	python python.Process
	node   node
}

// Close ends the processes.
func (e *Examiner) Close() {
	e.python.Close()
	e.node.close()
}

// do runs a job in the program's language.
func (e *Examiner) do(ctx context.Context, p Program, job python.Job) (python.Outcome, error) {
	if p.isJavaScript() {
		return e.node.do(ctx, job)
	}
	return e.python.Do(ctx, job)
}

// Result is what the hunt said of a program.
type Result struct {
	Program
	Report hunt.Report
	// Truth is set where a program that keeps a table gave a wrong answer.
	Truth *Truth

	// hastened is true where the time limits were cut.
	hastened bool
}

// Examine hunts one program.
func (e *Examiner) Examine(ctx context.Context, p Program) (Result, error) {
	options := hunt.Options{Seed: e.Seed, Time: patience, Runs: wrongRuns}
	if p.Mistake == "" {
		options.Runs = e.RightRuns
	}
	if e.Real {
		options = hunt.Options{Seed: e.Seed}
	}
	options.Watch = e.watcher(p)
	report, err := e.hunt(ctx, p, options)
	result := Result{Program: p, Report: report, hastened: p.IsSlow() && !e.Real}
	if err != nil || report.Verdict != hunt.Wrong || !p.KeepsTable() {
		return result, err
	}
	o, err := e.consult(ctx, p, report)
	if err != nil {
		return result, err
	}
	result.Truth = o.truth()
	return result, nil
}

// hunt ends a right program's hunt before the largest boards, which take Python minutes in all.
func (e *Examiner) hunt(ctx context.Context, p Program, options hunt.Options) (hunt.Report, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	run := e.runner(p)
	program := func(ctx context.Context, input string) (hunt.Run, error) {
		if p.Mistake == "" && !e.Real && statesOf(p.Problem, input) > mostStates {
			stop()
			<-ctx.Done()
			return hunt.Run{}, ctx.Err()
		}
		return run(ctx, input)
	}
	return hunt.Hunt(ctx, p.Problem, program, options)
}

// statesOf is the size of the tables for an input that the hunt wrote.
func statesOf(problem *solver.Puzzle, input string) (states int) {
	readings, err := solver.Read(input, problem)
	if err != nil {
		return 0
	}
	for _, b := range readings[0].Boards {
		states += len(b.Cells) * solver.LanesOf(b).Len()
	}
	return states
}

// consult returns the oracle for the run that a report tells of.
func (e *Examiner) consult(ctx context.Context, p Program, report hunt.Report) (*oracle, error) {
	notes, err := e.takeNotes(ctx, p, report)
	if err != nil {
		return nil, err
	}
	return newOracle(p, report, notes)
}

func (e *Examiner) runner(p Program) hunt.Program {
	call := hunt.CallOf(p.Problem)
	return func(ctx context.Context, input string) (hunt.Run, error) {
		job := python.Job{Code: p.Code, Input: input, Call: call, Limit: patience}
		switch {
		case e.Real:
			job.Limit = hunt.TimeNeeded(ctx)
		case p.IsSlow():
			job.Limit = hunt.TimeNeeded(ctx) / haste
		}
		outcome, err := e.do(ctx, p, job)
		if err != nil {
			return hunt.Run{}, err
		}
		return outcome.Run(job, false)
	}
}

func (e *Examiner) watcher(p Program) hunt.Watch {
	call := hunt.CallOf(p.Problem)
	return func(ctx context.Context, input string) string {
		job := python.Job{Code: p.Code, Input: input, Call: call, Limit: patience, Watcher: culprit.WatchPy}
		outcome, err := e.do(ctx, p, job)
		if err != nil {
			return ""
		}
		return outcome.Trace
	}
}
