// Package debugging is the Debug tab without a browser. What it says is about
// this output, this code and this board, or it is not said.
package debugging

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Sandbox runs the visitor's code. Each call answers once, later, even after stop.
type Sandbox struct {
	Try  func(code string, cases []*solver.Board, progress func(hunt.Progress), done func(hunt.Report, error)) (stop func())
	Hunt func(code string, p *solver.Puzzle, tests []string, small bool, progress func(hunt.Progress), done func(hunt.Report, error)) (stop func())
}

// Settings is where the code is kept from one visit to the next.
type Settings interface {
	Setting(key string) string
	SetSetting(key, value string) error
}

// Listener is the page around a Tester.
type Listener struct {
	// Progressed and Ended are told of a run's news.
	Progressed, Ended func()
	// Covered reports whether something, such as a dialog, is about the board on show.
	Covered func() bool
}

// Tester is "Test my code". Each puzzle has its own code and its own last run,
// and all custom rules count as one.
type Tester struct {
	editor   *editor.Editor
	store    Settings
	sandbox  Sandbox
	listener Listener
	benches  map[*solver.Puzzle]*bench
}

// submission is what a run's verdict is about, beside the board.
type submission struct {
	code  string
	small bool
}

type bench struct {
	submission
	language language.Language
	last     *run
}

type run struct {
	submission
	puzzle  *solver.Puzzle
	hunting bool
	// revision is that of the board that the run began on.
	revision int
	// stop is nil once the run has ended.
	stop     func()
	progress hunt.Progress
	report   *hunt.Report
	err      error
}

// Status is what the tab shows of the puzzle's last run.
type Status struct {
	Running  bool
	Progress hunt.Progress
	// Err says why the code could not be run.
	Err    error
	Report *hunt.Report
	// Outdated is true of a failure that the code has been changed since. It is
	// still shown, since its input is what the change is meant to mend.
	Outdated bool
}

// NewTester returns a Tester that has run nothing.
func NewTester(e *editor.Editor, s Settings, sandbox Sandbox, listener Listener) *Tester {
	return &Tester{editor: e, store: s, sandbox: sandbox, listener: listener, benches: map[*solver.Puzzle]*bench{}}
}

func codeSetting(p *solver.Puzzle) string { return "code:" + rules.Tab(p).ID }

func (x *Tester) bench() *bench {
	p := rules.Tab(x.editor.Board.Puzzle)
	if x.benches[p] == nil {
		code := x.store.Setting(codeSetting(p))
		x.benches[p] = &bench{submission: submission{code: code}, language: language.Of(code)}
	}
	return x.benches[p]
}

// Code is the code for the puzzle on show.
func (x *Tester) Code() string { return x.bench().code }

// SetCode takes the code, and keeps it for the next visit if the store allows.
func (x *Tester) SetCode(code string) error {
	b := x.bench()
	b.code, b.language = code, language.Of(code)
	return x.store.SetSetting(codeSetting(x.editor.Board.Puzzle), code)
}

// Small reports whether hunts keep to the limits of the judge's Small variant.
func (x *Tester) Small() bool { return x.bench().small }

// SetSmall sets Small.
func (x *Tester) SetSmall(small bool) { x.bench().small = small }

// Try runs the code on the board, after any cases that come before it.
func (x *Tester) Try() {
	if r := x.begin(false); r != nil {
		r.stop = x.sandbox.Try(r.code, x.editor.Cases(), x.progressing(r), x.ending(r))
	}
}

// Hunt looks for an input on which the code fails.
func (x *Tester) Hunt() {
	r := x.begin(true)
	if r == nil {
		return
	}
	r.stop = x.sandbox.Hunt(r.code, x.editor.Board.Puzzle, x.testsToRun(r), r.small, x.progressing(r), x.ending(r))
}

func (x *Tester) progressing(r *run) func(hunt.Progress) {
	return func(progress hunt.Progress) {
		r.progress = progress
		x.listener.Progressed()
	}
}

// begin returns nil where no run can begin.
func (x *Tester) begin(hunting bool) *run {
	if x.Status().Running {
		return nil
	}
	if x.Elsewhere().Command != "" {
		x.listener.Ended() // the page then shows how to test it
		return nil
	}
	b := x.bench()
	b.last = &run{submission: b.submission, puzzle: x.editor.Board.Puzzle, hunting: hunting, revision: x.editor.Revision}
	b.last.progress.Stage = t("Starting…", "준비 중…")
	if strings.TrimSpace(b.code) == "" {
		b.last.err = text.Fail(t("Paste your code first.", "먼저 코드를 붙여넣으세요."))
		return nil
	}
	return b.last
}

func (x *Tester) ending(r *run) func(hunt.Report, error) {
	return func(report hunt.Report, err error) {
		r.stop, r.err = nil, err
		if err == nil {
			r.report = &report
			x.editor.Do(func(*editor.Editor) error { return x.keepFailure(r) })
		}
		found := r.hunting && err == nil && report.Verdict != hunt.Passed
		if found && x.undisturbed(r) {
			x.OpenFailure()
		}
		if r.hunting {
			r.revision = x.editor.Revision // a hunt is not about the board that it began on
		}
		x.listener.Ended()
	}
}

// undisturbed reports whether the visitor has only waited since the run began,
// so that its failure may take the board's place.
func (x *Tester) undisturbed(r *run) bool {
	busy := x.editor.Engaged() || x.listener.Covered()
	return !busy && x.editor.Revision == r.revision && x.bench().submission == r.submission
}

// Stop ends the run under way early.
func (x *Tester) Stop() {
	if r := x.bench().last; r != nil && r.stop != nil {
		r.stop()
	}
}

// Status is that of the puzzle on show.
func (x *Tester) Status() Status {
	b := x.bench()
	r := b.last
	if r == nil {
		return Status{}
	}
	sameCode, sameBoard := r.submission == b.submission, r.revision == x.editor.Revision
	switch {
	case r.stop != nil:
		return Status{Running: true, Progress: r.progress}
	case r.puzzle != x.editor.Board.Puzzle: // it was about other rules
		return Status{}
	case sameCode && sameBoard:
		return Status{Report: r.report, Err: r.err}
	case r.report == nil || r.report.Verdict == hunt.Passed:
		return Status{}
	case r.hunting || sameBoard:
		return Status{Report: r.report, Outdated: !sameCode}
	}
	return Status{}
}

// Failure is the state that shows the failure in Status: its board, the cases
// before that, and the mistake that is likeliest.
func (x *Tester) Failure() (st link.State, ok bool) {
	report := x.Status().Report
	if report == nil || report.Verdict == hunt.Passed {
		return link.State{}, false
	}
	return report.State(), true
}

// OpenFailure opens the failure in Status as a board of its own.
func (x *Tester) OpenFailure() {
	if st, ok := x.Failure(); ok {
		x.editor.Do(openFailure(st))
	}
}

// ShowSuspect shows one of the failure's likely mistakes, on the failure's board.
func (x *Tester) ShowSuspect(id string) {
	if st, ok := x.Failure(); ok {
		st.Mistake = id
		x.editor.Do(openFailure(st))
	}
}

func openFailure(failure link.State) editor.Action {
	return editor.Open(editor.Source{State: failure, Origin: editor.Counterexample})
}
