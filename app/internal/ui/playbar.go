//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var outcomeNames = [...]string{
	editor.Undecided: "open", editor.Won: "won", editor.Lost: "lost", editor.GaveUp: "gave-up", editor.Practised: "practised",
}

// playBar holds a player's running total and buttons, and then the result.
type playBar struct {
	app.Compo
	Language
	Measure, Commentary              solver.Text
	Total                            int64
	Outcome                          editor.Outcome
	Over, CanBackUp, Refusing, Embed bool

	do                    doer
	focusBoard, openShare func()
}

func (p *page) playBar() *playBar {
	e := p.desk.editor
	return &playBar{
		Language: p.looks.language(), Measure: e.Board.Puzzle.Measure, Commentary: e.Commentary(),
		Total: text.Measured(e.Board, e.Play.Spent()), Outcome: e.Outcome(),
		Over: !e.Hidden(), CanBackUp: e.CanUndo(), Refusing: e.Play.Refusing, Embed: e.Embed,
		do: p.desk.do, focusBoard: p.canvas.focus, openShare: p.openShare,
	}
}

func (b *playBar) Render() app.UI {
	total := el("p.running",
		words("span", b.say(text.Capital(b.Measure))),
		words("strong", strconv.FormatInt(b.Total, 10)).Attr("data-id", "running"))
	return el("div.bar",
		el("div.bar-row", append([]app.UI{total}, b.buttons()...)...),
		words("p.sentence", b.sentence(b.Commentary)).Attr("aria-live", "polite").
			Attr("data-outcome", outcomeNames[b.Outcome]).Attr("data-refused", b.Refusing),
	)
}

func (b *playBar) buttons() []app.UI {
	if b.Over {
		return []app.UI{
			button("retry", "", b.t("Try again", "다시 도전"), func() {
				b.do(editor.StartPlay)
				b.focusBoard()
			}),
			when(!b.Embed, primary(button("send-attempt", "share", b.t("Send result", "결과 보내기"), b.openShare))),
		}
	}
	return []app.UI{
		iconButton("back-up", "undo", b.t("Back up", "한 칸 되돌리기"), b.do.later(editor.BackUp)).Attr("disabled", !b.CanBackUp),
		button("hint", "hint", b.t("Hint", "힌트"), b.do.later(editor.Hint)).Attr("class", "shrinks"),
		button("impossible", "", b.t("Impossible", "불가능"), b.do.later(editor.DeclareImpossible)),
		button("give-up", "", b.t("Give up", "포기"), b.do.later(editor.GiveUp)),
	}
}
