//go:build js && wasm

package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/solver"
)

// codePanel runs the visitor's code, and only when a button is pressed.
type codePanel struct {
	app.Compo
	Language
	Puzzle *solver.Puzzle
	// Written is the language of the code.
	Written               language.Language
	Empty, Small, Running bool

	tester  *debugging.Tester
	replace func(code string)
}

func (p *page) codeSection() app.UI {
	e, l := p.desk.editor, p.looks.language()
	panel := &codePanel{
		Language: l, Puzzle: e.Board.Puzzle, Written: p.tester.Language(),
		Empty: strings.TrimSpace(p.tester.Code()) == "", Small: p.tester.Small(), Running: p.tester.Status().Running,
		tester: p.tester, replace: p.codeBox.replace,
	}
	tests := &testList{Language: l, Tests: p.tester.Tests(), tester: p.tester, do: p.desk.do, copyText: p.copier().text}
	return el("div", panel, p.outcomePanel(), tests)
}

func (p *codePanel) Render() app.UI {
	start := primary(button("hunt", "target", p.t("Find a failing board", "반례 찾기"), p.tester.Hunt)).Attr("data-testid", "hunt")
	if p.Running {
		start = button("stop", "stop", p.t("Stop", "중지"), p.tester.Stop)
	}
	small := p.Puzzle.SmallName
	return el("section.group",
		p.heading(),
		el(codeBoxTag),
		when(small.En != "", checkbox("small", p.say(t("Keep to the limits of %s", "%s 제한 조건으로만 검사").With(small)), p.Small, p.tester.SetSmall)),
		el("div.row.even", button("run", "", p.t("Run on this board", "이 보드로 실행"), p.tester.Try).Attr("disabled", p.Running), start))
}

// heading names the code's language, or while there is no code, offers some to start from.
func (p *codePanel) heading() app.UI {
	if !p.Empty {
		return el("div.code-heading", words("h2", p.t("Your code", "내 코드")), words("span.note", string(p.Written)).Attr("data-id", "written-in"))
	}
	starter := func(l language.Language) app.UI {
		return clickable(words("button.suggestion", string(l)), "starter-"+strings.ToLower(string(l)), func() { p.replace(language.Starter(p.Puzzle, l)) })
	}
	return el("div.code-heading",
		words("h2", p.t("Your code", "내 코드")), words("span.note", p.t("Starter code:", "시작 코드:")), starter(language.Python), starter(language.JavaScript))
}

// testList shows the inputs that the visitor's code has failed on.
type testList struct {
	app.Compo
	Language
	Tests []string

	tester   *debugging.Tester
	do       doer
	copyText func(content string, news solver.Text)
}

func (l *testList) Render() app.UI {
	var rows []app.UI
	for i, input := range l.Tests {
		id := "test-" + strconv.Itoa(i)
		named := func(action solver.Text) string { return l.say(action.With(i + 1)) }
		open := clickable(words("button.code", oneLine(input)), id, l.do.later(debugging.OpenTest(input)))
		rows = append(rows, el("li",
			open.Attr("title", named(t("Open test %d", "테스트 %d 열기"))),
			iconButton("copy-"+id, "copy", named(t("Copy test %d", "테스트 %d 복사")), func() { l.copyText(input, copiedInput) }),
			iconButton("remove-"+id, "trash", named(t("Remove test %d", "테스트 %d 지우기")), l.do.later(l.tester.RemoveTest(input)))))
	}
	return el("div", when(len(rows) > 0, section(l.t("My tests, which are run first", "내 테스트 (반례 찾기에서 먼저 실행)"), el("ul.tests", rows...))))
}

var copiedInput = t("Copied the input.", "입력을 복사했습니다.")

func oneLine(input string) string {
	const mostShown = 120
	return strings.ReplaceAll(strings.TrimSpace(input[:min(len(input), mostShown)]), "\n", " ↵ ")
}
