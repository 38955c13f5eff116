//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// outputPanel names the mistakes that print what the visitor's code printed.
type outputPanel struct {
	app.Compo
	Language
	Puzzle  *solver.Puzzle
	Finding debugging.Finding
	Story   story

	// initial is the field's first text. From then on it keeps its own.
	initial string
	typing  func(string) editor.Action
	do      doer
}

func newOutputPanel(e *editor.Editor, l Language, output *debugging.Output, do doer) *outputPanel {
	finding := output.Finding()
	return &outputPanel{
		Language: l, Puzzle: e.Board.Puzzle, Finding: finding, Story: storyOf(e).about(finding.Printed),
		initial: output.Typed(), typing: output.Type, do: do,
	}
}

// CompoID has go-app make a new field for each puzzle's output.
func (p *outputPanel) CompoID() string { return p.Puzzle.ID }

func (p *outputPanel) Render() app.UI {
	field := on(el("input").Attr("value", p.initial).Attr("autocomplete", "off"), "input", "printed", func(e app.Event) { p.do(p.typing(valueOf(e))) })
	f := p.Finding
	show := func(m solver.Mistake) { p.do(editor.ShowMistake(m.ID, f.Printed)) }
	wrongTwice := f.Misprinted && f.Kind != debugging.RightValue
	return el("section.group",
		labelled(p.t("On this board, my code printed", "이 보드에서 내 코드가 출력한 값"), field),
		el("div.group",
			when(wrongTwice, words("p.note", p.say(t("Taken as %s, which is how the problem wants it written.",
				"채점 형식에 맞게 고친 값으로 살펴봅니다: %s").With(f.Value)))),
			p.verdict(),
			when(len(f.Mistakes) > 0, mistakeList(p.Language, mistakesNamed(p.Puzzle, f.Mistakes), p.Story, show, p.do)),
		).Attr("aria-live", "polite"))
}

func (p *outputPanel) verdict() app.UI {
	switch f := p.Finding; {
	case f.Kind == debugging.NothingTyped:
		return words("p.note", p.t("Pathpad names the known mistakes that give that output.", "그 값을 출력하는 흔한 실수가 있는지 찾아 드립니다."))
	case f.Kind == debugging.OtherBoard:
		return el("div.group",
			words("p.note", p.t("The board has changed since you typed that.", "이 값을 입력한 뒤에 보드가 바뀌었습니다.")),
			button("same-output", "", p.t("It prints the same here", "이 보드에서도 같은 값을 출력합니다"), func() { p.do(p.typing(f.Printed)) }))
	case f.Kind == debugging.Pending:
		return words("p.note", p.t("Trying the known mistakes…", "흔한 실수들을 대입해 보는 중…"))
	case f.Kind == debugging.Failed:
		return errorBox(p.Language, text.Of(f.Err))
	case f.Kind == debugging.RightValue && f.Misprinted:
		return words("p", p.say(t("Only the format is wrong. The output must be exactly: %s",
			"값은 맞고 출력 형식만 다릅니다. 정확히 이렇게 출력해야 합니다: %s").With(f.Value)))
	case f.Kind == debugging.RightValue:
		return words("p.good", p.t("That is the right answer. “Test my code” hunts for a board where it is not.",
			"정답입니다. 틀리는 보드를 찾으려면 ‘코드 검사’를 써 보세요."))
	case f.Kind == debugging.UnknownMistake:
		return words("p", p.t("None of the known mistakes gives that output here. Compare your table with Explain → Costs.",
			"이 보드에서 그 값을 출력하는 흔한 실수는 없습니다. 풀이 → 비용 표와 내 표를 비교해 보세요."))
	}
	return words("p", p.t("These mistakes give that output:", "다음 실수를 하면 그 값이 나옵니다."))
}
