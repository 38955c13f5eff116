//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// numberPad gives fingers the digits. The style sheet shows it only to them.
type numberPad struct {
	app.Compo
	*session
	Tick int
}

func (n *numberPad) Render() app.UI {
	ready := n.CursorShown || n.UsesBrush()
	if n.Board.Puzzle.Look == solver.Walls || n.Play != nil || n.Embed && !ready {
		return el("div").Attr("hidden", true)
	}
	digit := func(d int) app.UI {
		name := strconv.Itoa(d)
		return n.clickable(words("button", name), "pad-"+name, n.doing(editor.Type(d))).Attr("disabled", !ready)
	}
	name, value := text.Capital(n.Board.Puzzle.CellName), n.Typed
	switch {
	case n.UsesBrush():
		name, value = t("Brush", "칠할 값"), strconv.Itoa(n.Brush)
	case !ready:
		value = "–"
	case value == "":
		value = strconv.Itoa(n.Board.At(n.Cursor))
	}
	return el("div.pad",
		el("p.readout", words("span", n.say(name)), words("strong", value)).Attr("data-id", "pad-value"),
		digit(1), digit(2), digit(3), digit(4), digit(5),
		n.iconButton("pad-back", "rubout", n.t("Backspace", "한 글자 지우기"), n.doing(editor.Backspace)).Attr("disabled", !ready),
		digit(6), digit(7), digit(8), digit(9), digit(0),
		n.iconButton("pad-enter", "check", n.t("Enter", "입력"), n.doing(editor.EnterTyped)).Attr("disabled", n.Typed == ""),
	).Attr("role", "group").Attr("aria-label", n.t("Number pad", "숫자 패드"))
}
