//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
)

// playBar holds a player's running total and buttons, and then the result.
type playBar struct {
	app.Compo
	*session
	Tick int
}

func (b *playBar) Render() app.UI {
	if b.Play == nil {
		return el("div")
	}
	total := el("p.running",
		words("span", b.say(text.Capital(b.Board.Puzzle.Measure))),
		words("strong", strconv.FormatInt(text.Measured(b.Board, b.Play.Spent()), 10)).Attr("data-id", "running"))
	buttons := []app.UI{
		total,
		b.iconButton("back-up", "undo", b.t("Back up", "한 칸 되돌리기"), b.doing(editor.BackUp)).Attr("disabled", !b.CanUndo()),
		b.button("hint", "hint", b.t("Hint", "힌트"), b.doing(editor.Hint)).Attr("class", "shrinks"),
		b.button("impossible", "", b.t("Impossible", "불가능"), b.doing(editor.DeclareImpossible)),
		b.button("give-up", "", b.t("Give up", "포기"), b.doing(editor.GiveUp)),
	}
	if !b.Hidden() {
		buttons = []app.UI{
			total,
			b.button("retry", "", b.t("Try again", "다시 도전"), func() {
				b.do(editor.StartPlay)
				b.canvas.focus()
			}),
			when(!b.Embed, primary(b.button("send-attempt", "share", b.t("Send result", "결과 보내기"), func() { b.openShare(false) }))),
		}
	}
	outcome := [...]string{editor.Undecided: "open", editor.Won: "won", editor.Lost: "lost", editor.GaveUp: "gave-up"}[b.Outcome()]
	return el("div.bar",
		el("div.bar-row", buttons...),
		words("p.sentence", b.say(text.Sentence(b.Commentary()))).Attr("aria-live", "polite").
			Attr("data-outcome", outcome).Attr("data-refused", b.Play.Refusing),
	)
}
