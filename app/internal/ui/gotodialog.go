//go:build js && wasm

package ui

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type goToDialog struct {
	app.Compo
	*session
	Tick int

	err error
}

func (s *session) openGoTo() {
	s.openDialog(func(tick int) app.UI { return &goToDialog{session: s, Tick: tick} })
}

func (d *goToDialog) Render() app.UI {
	origin := d.Board.Puzzle.Origin
	field := func(id string, count int) node {
		last := count - 1 + origin
		return numberInput(origin, last).Attr("data-id", id).Attr("placeholder", d.say(t("%d to %d", "%d~%d").With(origin, last)))
	}
	var problem app.UI
	if d.err != nil {
		problem = d.errorBox(text.Of(d.err))
	}
	return d.modal("narrow", d.t("Go to a cell", "칸으로 이동"), d.form("form.group", "go-to-form", d.jump,
		el("div.row.even",
			labelled(d.t("Row", "행"), field("go-row", d.Board.Rows).Attr("autofocus", true)),
			labelled(d.t("Column", "열"), field("go-col", d.Board.Cols))),
		when(problem != nil, problem),
		submitButton(d.t("Go", "이동")),
	))
}

func (d *goToDialog) jump() {
	row, rowErr := wholeNumber(d.t("The row", "행"), fieldValue("go-row"))
	col, colErr := wholeNumber(d.t("The column", "열"), fieldValue("go-col"))
	c := solver.Cell{Row: row - d.Board.Puzzle.Origin, Col: col - d.Board.Puzzle.Origin}
	if d.err = errors.Join(rowErr, colErr, d.CheckPlace(c)); d.err == nil {
		d.closeDialog()
		d.canvas.focus()
		d.do(editor.GoTo(c))
	}
}
