//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// trial is the Debug tab's state, which outlives its components.
type trial struct {
	section debugSection
	printed string
	code    map[*solver.Puzzle]string
	small   bool

	// The run under way, or the last one, and the puzzle that it is for.
	puzzle   *solver.Puzzle
	stop     func()
	progress hunt.Progress
	report   *hunt.Report
	err      error
}

// codePanel runs the user's JavaScript, and only when a button is pressed.
type codePanel struct {
	app.Compo
	*session
	Tick   int
	Puzzle string

	initial string
}

// CompoID has go-app make a new text area for each puzzle's code.
func (p *codePanel) CompoID() string { return p.Puzzle }

func codeSetting(p *solver.Puzzle) string { return "code:" + p.ID }

func (p *codePanel) OnInit() {
	puzzle := p.Board.Puzzle
	if p.trial.code == nil {
		p.trial.code = map[*solver.Puzzle]string{}
	}
	if _, loaded := p.trial.code[puzzle]; !loaded {
		p.trial.code[puzzle] = p.Store.Setting(codeSetting(puzzle))
	}
	p.initial = p.trial.code[puzzle]
}

func (p *codePanel) Render() app.UI {
	puzzle, running := p.Board.Puzzle, p.trial.stop != nil
	shape := "const lines = require('fs')\n  .readFileSync(0, 'utf8').split('\\n');\n// …\nconsole.log(answer);"
	if puzzle.Function {
		shape = "function solution(board) {\n  // …\n  return answer;\n}"
	}
	area := el("textarea.code").Attr("rows", 7).Attr("spellcheck", false).Attr("autocapitalize", "off").Attr("wrap", "off").
		Attr("placeholder", shape).Attr("value", p.initial)
	start := primary(p.button("hunt", "target", p.t("Hunt for a failure", "반례 찾기"), func() { p.run(true) }))
	if running {
		start = p.button("stop", "stop", p.t("Stop", "중지"), p.trial.stop)
	}
	command := "pathpad stress " + puzzle.ID + " solution.py"
	small := el("input").Attr("type", "checkbox").Attr("checked", p.trial.small)
	return el("div",
		el("section.group",
			labelled(p.t("JavaScript, as you would submit it", "제출할 JavaScript 코드"), p.on(area, "input", "code", func(e app.Event) { p.keepCode(puzzle, valueOf(e)) })),
			when(puzzle.SmallName.En != "", el("label.check", p.on(small, "change", "small", func(app.Event) { p.trial.small = !p.trial.small }),
				words("span", p.say(t("Keep to the limits of %s", "%s 제한 안에서만").With(puzzle.SmallName))))),
			el("div.row.even", p.button("run", "", p.t("Run on this board", "이 보드로 실행"), func() { p.run(false) }).Attr("disabled", running), start)),
		el("div.group.outcome", p.outcome()).Attr("data-id", "outcome").Attr("aria-live", "polite"),
		section(p.t("Python, C++ or Java", "Python, C++, Java는"),
			words("p.note", p.t("The command line runs the same hunt on your machine.", "명령줄 도구로 같은 반례 탐색을 할 수 있습니다.")),
			el("div.inline", codeText(command), p.iconButton("copy-command", "copy", p.t("Copy the command", "명령 복사"), func() {
				p.copyAndTell(command, t("Copied the command.", "명령을 복사했습니다."))
			}))),
	)
}

func (s *session) keepCode(p *solver.Puzzle, code string) {
	s.trial.code[p] = code
	s.remember(codeSetting(p), code)
}

func (s *session) run(hunting bool) {
	puzzle, state := s.Board.Puzzle, &s.trial
	code := state.code[puzzle]
	state.puzzle, state.report, state.err = puzzle, nil, nil
	state.progress = hunt.Progress{Stage: t("Starting…", "준비 중…")}
	if strings.TrimSpace(code) == "" {
		state.err = text.Fail(t("Paste your code first.", "먼저 코드를 붙여넣으세요."))
		return
	}
	done := func(report hunt.Report, err error) {
		if state.stop, state.err = nil, err; err == nil {
			state.report = &report
		}
		if err == nil && hunting && report.Verdict != hunt.Passed && s.Board.Puzzle == puzzle && s.Play == nil {
			s.openFailure()
		}
		s.revealNext = "outcome"
		s.settle()
	}
	if !hunting {
		state.stop = remote.Try(code, s.Board, done)
		return
	}
	state.stop = remote.Hunt(code, puzzle, state.small && puzzle.SmallName.En != "", func(progress hunt.Progress) {
		state.progress = progress
		s.render()
	}, done)
}

func failureOf(r *hunt.Report) link.State {
	st := link.State{Board: r.Boards[r.Failing].Clone()}
	if len(r.Mistakes) > 0 {
		st.Mistake = r.Mistakes[0]
	}
	return st
}

func (s *session) openFailure() {
	s.Switching(editor.Open(failureOf(s.trial.report), editor.Passing()))
	s.settle()
}

func (p *codePanel) outcome() app.UI {
	state := &p.trial
	switch {
	case state.stop != nil:
		return el("div.card",
			words("p.note", p.say(t("%s · runs so far: %d", "%s · %d회 실행").With(text.Capital(state.progress.Stage), state.progress.Tried))).Attr("aria-hidden", true),
			el("progress").Attr("value", state.progress.Fraction).Attr("aria-label", p.t("Hunt", "반례 탐색")))
	case state.puzzle != p.Board.Puzzle:
	case state.err != nil:
		return p.errorBox(text.Of(state.err))
	case state.report != nil:
		return p.report(state.report)
	}
	return app.Text("")
}

func (p *codePanel) report(r *hunt.Report) app.UI {
	verdict := p.say(map[hunt.Verdict]solver.Text{
		hunt.Passed: t("Passed", "통과"), hunt.Wrong: t("Wrong answer", "틀렸습니다"),
		hunt.Timeout: t("Time limit exceeded", "시간 초과"), hunt.Crash: t("Runtime error", "런타임 에러"),
	}[r.Verdict])
	summary := words("p.note", p.say(text.Sentence(r.Summary)))
	if r.Tried == 0 && r.Verdict == hunt.Passed {
		return el("div.card", summary) // stopped before any run ended
	}
	if r.Verdict == hunt.Passed {
		return el("div.card", el("span.badge.good", icon("check"), words("span", verdict)), summary).Attr("data-verdict", r.Verdict)
	}
	shown := func(label, content string) app.UI {
		return when(content != "", el("div.field", words("span", label), codeText(strings.TrimRight(content, "\n"))))
	}
	got := r.Got
	if strings.TrimSpace(got) == "" {
		got = p.t("(nothing)", "(출력 없음)")
	}
	likely := mistakesNamed(p.Board.Puzzle, r.Mistakes)
	return el("div.card",
		el("span.badge.bad", icon("close"), words("span", verdict)), summary,
		el("div.row.even", shown(p.t("Expected", "정답"), r.Expected), shown(p.t("Your code", "내 출력"), got)),
		shown(p.t("Details", "상세"), r.Detail),
		shown(p.t("Input", "입력"), r.Input),
		when(len(likely) > 0, el("div.field", words("span", p.t("Likely mistake", "의심되는 실수")), p.mistakes(likely, false))),
		el("div.row.even",
			p.button("copy-input", "copy", p.t("Input", "입력"), func() { p.copyAndTell(r.Input, t("Copied the input.", "입력을 복사했습니다.")) }),
			p.button("copy-failure", "share", p.t("Link", "링크"), func() {
				p.copyAndTell(link.URL(pageURL(), link.Encode(failureOf(r))), t("Copied a link to the board, without your code.", "보드 링크를 복사했습니다. 코드는 들어 있지 않습니다."))
			}),
			p.button("open-failure", "", p.t("Open", "열기"), p.openFailure)),
	).Attr("data-verdict", r.Verdict)
}
