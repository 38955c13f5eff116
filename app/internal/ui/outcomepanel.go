//go:build js && wasm

package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// outcomePanel shows how the last run of the visitor's code went.
type outcomePanel struct {
	app.Compo
	Language
	Puzzle *solver.Puzzle
	Status debugging.Status
	// Elsewhere is how to test code that the page cannot run.
	Elsewhere debugging.Elsewhere
	Story     story
	// MarkedLine is the line of code that the outcome points at, or "".
	MarkedLine string

	tester   *debugging.Tester
	do       doer
	settle   func()
	copyText func(content string, news solver.Text)
}

func (p *page) outcomePanel() *outcomePanel {
	e := p.desk.editor
	panel := &outcomePanel{
		Language: p.looks.language(), Puzzle: e.Board.Puzzle, Status: p.tester.Status(), Elsewhere: p.tester.Elsewhere(),
		MarkedLine: p.tester.Line(p.tester.LineMark().Line),
		tester:     p.tester, do: p.desk.do, settle: p.desk.settle, copyText: p.copier().text,
	}
	if failure, failed := p.tester.Failure(); failed && failure.Board.Equal(e.Board) {
		panel.Story = storyOf(e).about(failure.Printed)
		if p.tester.Culprit() != nil {
			panel.Story.here = solver.Text{} // it is about the usual code, which may go wrong at another cell
		}
	}
	return panel
}

func (p *outcomePanel) Render() app.UI {
	return el("div.group.outcome", p.outcome()).Attr("data-id", "outcome").Attr("aria-live", "polite")
}

// untested is the verdict hook's value where the code could not be run.
const untested = "untested"

func withVerdict(card node, verdict hunt.Verdict) node {
	return card.Attr("data-testid", "verdict").Attr("data-verdict", verdict)
}

func (p *outcomePanel) outcome() app.UI {
	switch s := p.Status; {
	case s.Running:
		return p.progress(s.Progress)
	case p.Elsewhere.Command != "":
		return withVerdict(p.elsewhere(), untested)
	case s.Err != nil:
		return withVerdict(errorBox(p.Language, text.Of(s.Err)), untested)
	case s.Report == nil:
		return nothing()
	case s.Report.Verdict == hunt.Passed:
		return p.pass(s.Report)
	case s.Outdated:
		return p.failure(s.Report, words("p", p.t("This was before you changed the code. Run it again.", "코드를 고치기 전의 결과입니다. 다시 실행해 보세요.")), nil)
	default:
		heading := el("span.badge.bad", icon("close"), words("span", p.say(failureNames[s.Report.Verdict])))
		return withVerdict(p.failure(s.Report, heading, s.Report.Culprit), s.Report.Verdict)
	}
}

func (p *outcomePanel) progress(now hunt.Progress) app.UI {
	stage := text.Capital(now.Stage)
	if now.Tried > 0 {
		stage = t("%s · runs so far: %d", "%s · %d회 실행").With(stage, now.Tried)
	}
	return el("div.card",
		words("p.note", p.say(stage)).Attr("aria-hidden", true),
		el("progress").Attr("value", now.Fraction).Attr("aria-label", p.t("Hunt", "반례 찾기")))
}

func (p *outcomePanel) elsewhere() node {
	how := p.Elsewhere
	command := func(id, line string) app.UI {
		copyIt := func() { p.copyText(line, t("Copied the command.", "명령을 복사했습니다.")) }
		return el("div.inline", codeText(line), iconButton(id, "copy", p.t("Copy the command", "명령 복사"), copyIt))
	}
	return el("div.card",
		words("p", p.say(t("The page runs Python and JavaScript. For %s, save your code as %s and run the same hunt on your machine:",
			"페이지에서는 Python과 JavaScript를 실행합니다. %s 코드는 %s 파일로 저장한 뒤 내 컴퓨터에서 이렇게 검사하세요.").With(how.Language, how.File))),
		command("copy-command", how.Command),
		words("p.note", p.t("To get the program, with Go installed:", "프로그램은 Go가 있으면 이렇게 설치합니다.")),
		command("copy-install", debugging.InstallCommand),
		el("div.group", outLink("a", debugging.ReleasesURL, p.t("Or download it", "또는 실행 파일 내려받기"))),
		words("p.note", p.t("Or print your table, and paste it under “My output” to find its first wrong cell.",
			"표를 출력해서 ‘내 출력’에 붙여넣으면 처음 틀린 칸을 찾아 줍니다.")))
}

func (p *outcomePanel) pass(r *hunt.Report) app.UI {
	summary := words("p.note", p.sentence(r.Summary))
	if r.Tried == 0 {
		return withVerdict(el("div.card", summary), untested) // stopped before any run ended
	}
	badge := el("span.badge.good", icon("check"), words("span", p.t("Passed", "통과")))
	return withVerdict(el("div.card", badge, summary, p.prints(r)), r.Verdict)
}

var failureNames = map[hunt.Verdict]solver.Text{
	hunt.Wrong: t("Wrong answer", "틀렸습니다"), hunt.Timeout: t("Time limit exceeded", "시간 초과"), hunt.Crash: t("Runtime error", "런타임 에러"),
}

func labelledText(label, content string) app.UI {
	return when(content != "", el("div.field", words("span", label), codeText(strings.TrimRight(content, "\n"))))
}

func (p *outcomePanel) prints(r *hunt.Report) app.UI {
	return labelledText(p.t("Your prints", "디버그 출력"), r.Printed)
}

func (p *outcomePanel) failure(r *hunt.Report, heading app.UI, found *culprit.Culprit) node {
	got := r.Got
	if strings.TrimSpace(got) == "" {
		got = p.t("(nothing)", "(출력 없음)")
	}
	likely := mistakesNamed(p.Puzzle, r.Mistakes)
	return el("div.card",
		heading,
		culpritNote(p.Language, found),
		when(p.MarkedLine != "", codeText(p.MarkedLine).Attr("data-id", "marked-line")),
		el("div.row.even", labelledText(p.t("Expected", "정답"), r.Expected), labelledText(p.t("Your code", "내 출력"), got)),
		words("p.note", p.sentence(r.Summary)),
		labelledText(p.t("Details", "상세"), r.Detail),
		p.growth(r.Growth),
		labelledText(p.t("Input", "입력"), r.Input),
		p.prints(r),
		when(len(likely) > 0, el("div.field", words("span", p.t("Likely mistake", "의심되는 실수")), mistakeList(p.Language, likely, p.Story, p.showSuspect, p.do))),
		el("div.row.even",
			button("copy-input", "", p.t("Copy input", "입력 복사"), func() { p.copyText(r.Input, copiedInput) }),
			button("copy-failure", "", p.t("Copy link", "링크 복사"), func() { p.copyLink(r) }),
			button("open-failure", "", p.t("Open board", "보드 열기"), p.openFailure)),
	)
}

func culpritNote(l Language, found *culprit.Culprit) app.UI {
	if found == nil {
		return nothing()
	}
	// As texts, since go-app leaves out an attribute that is 0.
	note := words("p.culprit", l.sentence(found.Says)).Attr("data-testid", "culprit").
		Attr("data-row", strconv.Itoa(found.Cell.Row)).Attr("data-col", strconv.Itoa(found.Cell.Col))
	if found.Line > 0 {
		note = note.Attr("data-line", found.Line)
	}
	return note
}

func (p *outcomePanel) growth(timings []hunt.Timing) app.UI {
	var rows []app.UI
	for _, timing := range timings {
		seconds := strconv.FormatFloat(timing.Took.Seconds(), 'f', 2, 64)
		took := t("%s s", "%s초").With(seconds)
		if timing.Unfinished {
			took = t("over %s s", "%s초 넘음").With(seconds)
		}
		rows = append(rows, entry(sizeOf(timing.Rows, timing.Cols), p.say(took), ""))
	}
	return when(len(rows) > 0, el("div.field", words("span", p.t("How its time grows", "크기에 따른 실행 시간")), el("ul.entries.tight", rows...)))
}

func (p *outcomePanel) copyLink(r *hunt.Report) {
	address := link.URL(pageURL(), link.Encode(r.State()))
	p.copyText(address, t("Copied a link to the board, without your code.", "보드 링크를 복사했습니다. 코드는 들어 있지 않습니다."))
}

func (p *outcomePanel) openFailure() {
	p.tester.OpenFailure()
	p.settle()
}

func (p *outcomePanel) showSuspect(m solver.Mistake) {
	p.tester.ShowSuspect(m.ID)
	p.settle()
}
