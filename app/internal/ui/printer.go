//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/worksheet"
)

// printer puts a worksheet in the page when that is printed. The style sheet
// shows it only on paper, and nothing else there.
type printer struct {
	desk  *desk
	looks *looks

	// asked is the kind that the Share dialog has asked for. The browser's own command prints the board as shown.
	asked worksheet.Kind
}

func (p *printer) listen() {
	listenFor(window, "beforeprint", p.prepare)
	listenFor(window, "afterprint", func() { p.asked = worksheet.AsShown })
	// Not every way to print sends beforeprint.
	listen(window.Call("matchMedia", "print"), "change", func(e js.Value) {
		if e.Get("matches").Bool() {
			p.prepare()
		}
	})
}

// prepare replaces the last sheet, which has stayed since a phone may draw its pages after afterprint.
func (p *printer) prepare() {
	if last := find(".worksheet"); last.Truthy() {
		last.Call("remove")
	}
	document.Get("body").Call("insertAdjacentHTML", "beforeend", worksheet.HTML(p.desk.editor, p.asked, p.looks.Korean))
}

func (p *printer) print(kind worksheet.Kind) {
	p.asked = kind
	// From the browser's own timer: print sends its events, and waits, before it returns.
	window.Call("setTimeout", window.Get("print").Call("bind", window))
}

func (d *shareDialog) printPart() app.UI {
	printing := func(kind worksheet.Kind) func() { return func() { d.printer.print(kind) } }
	return el("div.group",
		words("p.note", d.t("A clean page with the rules and the board, for paper or PDF.", "규칙과 보드만 담은 학습지를 종이나 PDF로 출력합니다.")),
		el("div.row.even",
			button("print-blank", "", d.t("Without the answer", "답 없이"), printing(worksheet.Blank)),
			button("print-solved", "", d.t("With the answer", "답과 함께"), printing(worksheet.Solved))))
}
