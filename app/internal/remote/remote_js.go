// Package remote does slow work for the page in Web Workers (app/cmd/worker),
// which it loads when first needed. Solves, diagnoses, and each errand, file and
// run of a user's code have workers of their own, so that none waits for another.
//
// Every call copies its board before it returns. Callbacks run later on the
// main thread, never during the call, and must not block. Errors are
// *solver.Error. After a failure, the next call starts afresh.
package remote

import (
	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

var solves, diagnoses queue

// Solve calls done with what solver.Solve returns. Calls are answered in order.
func Solve(b *solver.Board, done func(solver.Solution, error)) {
	solves.ask(&wire.Request{Job: wire.Solve, Board: b}, func(r *wire.Reply) { done(r.Solution, errorOf(r)) })
}

// Diagnose calls done with the IDs of the known mistakes that print this on b.
func Diagnose(b *solver.Board, printed string, done func(ids []string, err error)) {
	diagnoses.ask(&wire.Request{Job: wire.Diagnose, Board: b, Text: printed},
		func(r *wire.Reply) { done(r.Mistakes, errorOf(r)) })
}

// Compare calls done with what culprit.Compare returns.
func Compare(b *solver.Board, printed string, done func(*culprit.Culprit, error)) {
	diagnoses.ask(&wire.Request{Job: wire.Compare, Board: b, Text: printed},
		func(r *wire.Reply) { done(r.Report.Culprit, errorOf(r)) })
}

// Try runs Python or JavaScript on one input, in the sandbox. Progress, which may
// be nil, is that of Python's download and start. After stop, done still comes once, promptly.
func Try(code string, cases []*solver.Board, progress func(hunt.Progress), done func(hunt.Report, error)) (stop func()) {
	last := len(cases) - 1
	return startCodeRun(&wire.Request{Job: wire.Try, Earlier: cases[:last], Board: cases[last], Text: code}, progress,
		func(r *wire.Reply) { done(r.Report, errorOf(r)) })
}

// Hunt looks for a small input on which Python or JavaScript fails, in the sandbox.
// Progress may be nil. After stop, done still comes once, promptly, with what
// was found by then.
func Hunt(code string, p *solver.Puzzle, tests []string, small bool, progress func(hunt.Progress), done func(hunt.Report, error)) (stop func()) {
	return startCodeRun(&wire.Request{Job: wire.Hunt, Puzzle: p, Tests: tests, Small: small, Text: code}, progress,
		func(r *wire.Reply) { done(r.Report, errorOf(r)) })
}

func errorOf(r *wire.Reply) error {
	if r.Err == nil {
		return nil
	}
	return r.Err
}

func failure(en, ko string, args ...any) *wire.Reply {
	return &wire.Reply{Kind: wire.Done, Err: &solver.Error{Cause: solver.Text{En: en, Ko: ko}.With(args...)}}
}
