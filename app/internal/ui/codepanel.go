//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// codePanel runs the visitor's JavaScript, and only when a button is pressed.
type codePanel struct {
	app.Compo
	Language
	Puzzle *solver.Puzzle
	Small  bool
	Status debugging.Status
	Story  story

	// initial is the text area's first text. From then on it keeps its own.
	initial  string
	tester   *debugging.Tester
	do       doer
	settle   func()
	copyText func(content string, news solver.Text)
}

func (p *page) codePanel() *codePanel {
	e := p.desk.editor
	panel := &codePanel{
		Language: p.looks.language(), Puzzle: e.Board.Puzzle, Small: p.tester.Small(), Status: p.tester.Status(),
		initial: p.tester.Code(), tester: p.tester, do: p.desk.do, settle: p.desk.settle, copyText: p.copier().text,
	}
	if failure, failed := p.tester.Failure(); failed && failure.Board.Equal(e.Board) {
		panel.Story = storyOf(e).about(failure.Printed)
	}
	return panel
}

// CompoID has go-app make a new text area for each puzzle's code.
func (p *codePanel) CompoID() string { return rules.Tab(p.Puzzle).ID }

func (p *codePanel) Render() app.UI {
	start := primary(button("hunt", "target", p.t("Hunt for a failure", "반례 찾기"), p.tester.Hunt))
	if p.Status.Running {
		start = button("stop", "stop", p.t("Stop", "중지"), p.tester.Stop)
	}
	small := p.Puzzle.SmallName
	command := "pathpad stress " + p.Puzzle.ID + " solution.py"
	copyCommand := func() { p.copyText(command, t("Copied the command.", "명령을 복사했습니다.")) }
	return el("div",
		el("section.group",
			labelled(p.t("JavaScript, as you would submit it", "제출할 JavaScript 코드"), p.codeArea()),
			when(small.En != "", checkbox("small", p.say(t("Keep to the limits of %s", "%s 제한 안에서만").With(small)), p.Small, p.tester.SetSmall)),
			el("div.row.even", button("run", "", p.t("Run on this board", "이 보드로 실행"), p.tester.Try).Attr("disabled", p.Status.Running), start)),
		el("div.group.outcome", p.outcome()).Attr("data-id", "outcome").Attr("aria-live", "polite"),
		section(p.t("Python, C++ or Java", "Python, C++, Java는"),
			words("p.note", p.t("The command line runs the same hunt on your machine.", "명령줄 도구로 같은 반례 탐색을 할 수 있습니다.")),
			el("div.inline", codeText(command), iconButton("copy-command", "copy", p.t("Copy the command", "명령 복사"), copyCommand))),
	)
}

func (p *codePanel) codeArea() app.UI {
	area := el("textarea.code").Attr("rows", 7).Attr("spellcheck", false).Attr("autocapitalize", "off").Attr("wrap", "off").
		Attr("placeholder", debugging.Placeholder(p.Puzzle)).Attr("value", p.initial)
	return on(area, "input", "code", func(e app.Event) {
		if err := p.tester.SetCode(valueOf(e)); err != nil {
			p.do(editor.Fail(err))
		}
	})
}

func (p *codePanel) outcome() app.UI {
	switch s := p.Status; {
	case s.Running:
		progress := t("%s · runs so far: %d", "%s · %d회 실행").With(text.Capital(s.Progress.Stage), s.Progress.Tried)
		return el("div.card",
			words("p.note", p.say(progress)).Attr("aria-hidden", true),
			el("progress").Attr("value", s.Progress.Fraction).Attr("aria-label", p.t("Hunt", "반례 탐색")))
	case s.Err != nil:
		return errorBox(p.Language, text.Of(s.Err))
	case s.Report == nil:
		return nothing()
	case s.Report.Verdict == hunt.Passed:
		return p.pass(s.Report)
	}
	return p.failure(p.Status.Report)
}

func (p *codePanel) pass(r *hunt.Report) app.UI {
	summary := words("p.note", p.sentence(r.Summary))
	if r.Tried == 0 {
		return el("div.card", summary) // stopped before any run ended
	}
	return el("div.card", el("span.badge.good", icon("check"), words("span", p.t("Passed", "통과"))), summary).Attr("data-verdict", r.Verdict)
}

var failureNames = map[hunt.Verdict]solver.Text{
	hunt.Wrong: t("Wrong answer", "틀렸습니다"), hunt.Timeout: t("Time limit exceeded", "시간 초과"), hunt.Crash: t("Runtime error", "런타임 에러"),
}

func (p *codePanel) failure(r *hunt.Report) app.UI {
	shown := func(label, content string) app.UI {
		return when(content != "", el("div.field", words("span", label), codeText(strings.TrimRight(content, "\n"))))
	}
	got := r.Got
	if strings.TrimSpace(got) == "" {
		got = p.t("(nothing)", "(출력 없음)")
	}
	heading := el("span.badge.bad", icon("close"), words("span", p.say(failureNames[r.Verdict])))
	if p.Status.Outdated {
		heading = words("p", p.t("This was before you changed the code. Run it again.", "코드를 고치기 전의 결과입니다. 다시 실행해 보세요."))
	}
	likely := mistakesNamed(p.Puzzle, r.Mistakes)
	card := el("div.card",
		heading,
		words("p.note", p.sentence(r.Summary)),
		el("div.row.even", shown(p.t("Expected", "정답"), r.Expected), shown(p.t("Your code", "내 출력"), got)),
		shown(p.t("Details", "상세"), r.Detail),
		shown(p.t("Input", "입력"), r.Input),
		when(len(likely) > 0, el("div.field", words("span", p.t("Likely mistake", "의심되는 실수")), mistakeList(p.Language, likely, p.Story, p.showSuspect, p.do))),
		el("div.row.even",
			button("copy-input", "copy", p.t("Input", "입력"), func() { p.copyText(r.Input, t("Copied the input.", "입력을 복사했습니다.")) }),
			button("copy-failure", "share", p.t("Link", "링크"), func() { p.copyLink(r) }),
			button("open-failure", "", p.t("Open", "열기"), p.openFailure)),
	)
	if p.Status.Outdated {
		return card
	}
	return card.Attr("data-verdict", r.Verdict)
}

func (p *codePanel) copyLink(r *hunt.Report) {
	address := link.URL(pageURL(), link.Encode(r.State()))
	p.copyText(address, t("Copied a link to the board, without your code.", "보드 링크를 복사했습니다. 코드는 들어 있지 않습니다."))
}

func (p *codePanel) openFailure() {
	p.tester.OpenFailure()
	p.settle()
}

func (p *codePanel) showSuspect(m solver.Mistake) {
	p.tester.ShowSuspect(m.ID)
	p.settle()
}
