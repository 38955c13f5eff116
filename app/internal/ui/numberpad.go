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
	Language
	Name  solver.Text
	Value string
	// Ready is true where digits have somewhere to go, and Typing once some have.
	Ready, Typing bool

	do doer
}

func newNumberPad(e *editor.Editor, l Language, do doer) app.UI {
	pad := &numberPad{Language: l, Name: text.Capital(e.Board.Puzzle.CellName), Value: "–", do: do}
	switch {
	case e.TypesBrush():
		pad.Ready, pad.Value = true, strconv.Itoa(e.BrushNumber().Value)
		if e.UsesBrush() {
			pad.Name = t("Brush", "칠할 값")
		}
	case e.CursorShown:
		pad.Ready, pad.Value = true, strconv.Itoa(e.Board.At(e.Cursor))
		if tile, is := e.Board.Puzzle.Tile(e.Board.At(e.Cursor)); is {
			pad.Value = string(tile.Symbol)
		}
	}
	if e.Typing() {
		_, pad.Value = e.Entry()
		pad.Typing = true
	}
	takesNumbers := e.Board.Puzzle.Look != solver.Walls && e.Play == nil
	return when(takesNumbers && (pad.Ready || !e.Embed), pad)
}

func (n *numberPad) Render() app.UI {
	digit := func(d int) app.UI {
		name := strconv.Itoa(d)
		return clickable(words("button", name), "pad-"+name, n.do.later(editor.Type(name))).Attr("disabled", !n.Ready)
	}
	pad := el("div.pad",
		el("p.readout", words("span", n.say(n.Name)), words("strong", n.Value)).Attr("data-id", "pad-value"),
		digit(1), digit(2), digit(3), digit(4), digit(5),
		iconButton("pad-back", "rubout", n.t("Backspace", "한 글자 지우기"), n.do.later(editor.Backspace)).Attr("disabled", !n.Ready),
		digit(6), digit(7), digit(8), digit(9), digit(0),
		iconButton("pad-enter", "check", n.t("Enter", "입력"), n.do.later(editor.MoveOn(solver.Cell{Row: 1}))).Attr("disabled", !n.Typing),
	).Attr("role", "group").Attr("aria-label", n.t("Number pad", "숫자 패드"))
	// The focus stays on the board, since leaving it would enter the number.
	return on(pad, "mousedown", "pad", func(e app.Event) { e.PreventDefault() })
}
