//go:build js && wasm

package ui

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// mistakeBar names the mistake that the board shows, and offers to step it.
type mistakeBar struct {
	app.Compo
	Language
	Name solver.Text

	do     doer
	screen *screen
}

func (b *mistakeBar) Render() app.UI {
	step := func() {
		b.screen.focusNext, b.screen.revealNext = "step-forward", "beside stepper canvas-area"
		b.do(editor.StepBeside)
	}
	return el("div.bar.snug", el("div.bar-row",
		words("p.mistake-name", b.say(text.Capital(b.Name))),
		primary(button("step-beside", "", b.t("Step beside the right one", "맞는 풀이와 나란히 보기"), step)),
	)).Attr("data-id", "mistake-bar")
}

// besidePanel has the pseudocode and the queue of a mistaken search, and of the right one.
type besidePanel struct {
	app.Compo
	Language
	Name solver.Text
	// Moment is nil while the mistake is being run.
	Moment *editor.Beside
	// Lane is a state of a cell, by which to explain their labels.
	Lane solver.Lane

	do doer
}

func newBesidePanel(e *editor.Editor, l Language, do doer) *besidePanel {
	p := &besidePanel{Language: l, Name: e.Mistake.Name, Moment: e.Beside(), do: do}
	lanes := e.Lanes()
	for i := lanes.Len() - 1; i > 0 && text.Sign(p.Lane) == ""; i-- {
		p.Lane = lanes.At(i)
	}
	return p
}

func (p *besidePanel) Render() app.UI {
	m := cmp.Or(p.Moment, &editor.Beside{})
	key := t("The sign after a cell is its state. %s means: %s.", "칸 뒤의 기호는 상태입니다. 예: %s = %s").With(text.Sign(p.Lane), p.Lane.Name)
	return el("section.beside",
		el("div.beside-head",
			words("h2", p.say(text.Capital(p.Name))),
			iconButton("stop-beside", "close", p.t("Close", "닫기"), p.do.later(editor.StopBeside))),
		el("div.jumps",
			button("to-parting", "", p.t("Where they part", "갈라지는 순간"), p.do.later(editor.JumpToParting)),
			when(m.Decisive > m.Parting, button("to-decisive", "", p.t("Where the answer is lost", "답을 놓치는 순간"), p.do.later(editor.JumpToDecisive)))),
		p.side("section.side.wrong", "close", p.t("Wrong", "틀린 풀이"), m.Wrong),
		p.side("section.side.right", "check", p.t("Right", "맞는 풀이"), m.Right),
		when(text.Sign(p.Lane) != "", words("p.note.label-key", p.say(key))),
	).Attr("data-id", "beside").Attr("tabindex", 0)
}

func (p *besidePanel) side(spec, iconName, name string, s editor.Side) app.UI {
	var lines, waiting []app.UI
	for i, line := range s.Code {
		code := strings.TrimLeft(line.Text, " ")
		depth := "depth-" + strconv.Itoa((len(line.Text)-len(code))/2)
		lines = append(lines, words("li."+depth, code).Attr("data-differs", line.Differs).Attr("aria-current", i == s.Line))
	}
	for _, entry := range s.Queue {
		waiting = append(waiting, el("li", words("span", entry.Name), words("span", entry.Value)).Attr("data-differs", entry.Differs))
	}
	output := when(s.Output != "", words("samp", p.say(t("prints %s", "%s 출력").With(s.Output))))
	queue := t("%s (%d)", "%s (%d)").With(text.Capital(s.QueueName), s.Queued)
	return el(spec,
		el("h3", icon(iconName), words("span", name), output),
		el("ol.listing", lines...).Attr("lang", "en"),
		el("div.queue", when(len(s.Code) > 0, words("h4", p.say(queue))), el("ol", waiting...)))
}
