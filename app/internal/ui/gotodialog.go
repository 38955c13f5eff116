//go:build js && wasm

package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type goToDialog struct {
	frame    modalFrame
	row, col editor.Number
	goTo     func(solver.Cell)
	err      error
}

func (p *page) openGoTo() {
	p.desk.do(editor.FinishEntry) // a size being typed changes where the board ends
	row, col := p.desk.editor.PlaceNumbers()
	p.dialogs.open(&goToDialog{frame: p.dialogs.frame("go-to", "narrow"), row: row, col: col, goTo: func(c solver.Cell) {
		p.canvas.focus()
		p.desk.do(editor.GoTo(c))
	}})
}

func (d *goToDialog) view(o paint.Options) app.UI {
	l := languageOf(o)
	field := func(n editor.Number) node {
		input := numberInput(n.ID, n).Attr("placeholder", l.say(t("%d to %d", "%d~%d").With(n.Min, n.Max))).Attr("autofocus", n == d.row)
		return labelled(numberLabel(l, n), input)
	}
	problem := nothing()
	if d.err != nil {
		problem = errorBox(l, text.Of(d.err))
	}
	return d.frame.around(l, l.t("Go to a cell", "칸으로 이동"), form("form.group", "go-to-form", d.submit,
		el("div.row.even", field(d.row), field(d.col)),
		problem,
		submitButton(l.t("Go", "이동")),
	))
}

func (d *goToDialog) submit() {
	row, rowErr := d.row.Parse(fieldValue(d.row.ID))
	col, colErr := d.col.Parse(fieldValue(d.col.ID))
	d.err = cmp.Or(rowErr, colErr)
	if d.err == nil {
		d.frame.close()
		d.goTo(solver.Cell{Row: row - d.row.Min, Col: col - d.col.Min})
	}
}
