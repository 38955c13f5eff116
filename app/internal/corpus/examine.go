//go:build !js

package corpus

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
)

const (
	// wrongRuns bounds the search for a wrong program's failure.
	wrongRuns = 400
	// patience stands in for every time limit, so that a busy machine changes no result.
	patience = 5 * time.Minute
	// haste divides the time limits of a slow program, which uses up many of them.
	haste = 20
)

// Examiner hunts programs in one Python process.
type Examiner struct {
	Seed uint64
	// RightRuns is how many runs a right program must pass.
	RightRuns int

	python python.Process
}

// Close ends the process.
func (e *Examiner) Close() { e.python.Close() }

// Result is what the hunt said of a program.
type Result struct {
	Program
	Report hunt.Report
	// Truth is set where a program that keeps a table gave a wrong answer.
	Truth *Truth
}

// Examine hunts one program.
func (e *Examiner) Examine(ctx context.Context, p Program) (Result, error) {
	options := hunt.Options{Seed: e.Seed, Time: patience, Runs: wrongRuns}
	if p.Mistake == "" {
		options.Runs = e.RightRuns
	}
	options.Watch = e.watcher(p)
	report, err := hunt.Hunt(ctx, p.Problem, e.runner(p), options)
	result := Result{Program: p, Report: report}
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
		if p.IsSlow() {
			job.Limit = hunt.TimeNeeded(ctx) / haste
		}
		outcome, err := e.python.Do(ctx, job)
		if err != nil {
			return hunt.Run{}, err
		}
		return outcome.Run(job, false)
	}
}
