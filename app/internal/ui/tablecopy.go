//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

const (
	// writtenAtOnce is the most numbers of a table that the page writes within a frame.
	writtenAtOnce = 20_000
	// mostCopied keeps the browser's own write to the clipboard, which holds the page's thread, short.
	mostCopied = 1_000_000
)

var tableCopied = t("Copied the table.", "표를 복사했습니다.")

func (p *page) copyTable() {
	e := p.desk.editor
	switch {
	case e.Table() == nil:
	case e.TableNumbers() <= writtenAtOnce:
		p.copier().text(editor.TableText(e.Board, e.Table(), e.Layer, p.looks.Korean), tableCopied)
	default:
		p.copyLargeTable()
	}
}

// copyLargeTable has a worker write the table. One that the clipboard cannot take is saved instead.
func (p *page) copyLargeTable() {
	e := p.desk.editor
	p.desk.copiedFile.discard()
	file := makeInWorker(wire.TableText, e.State(), p.looks.Options, func() {})
	p.desk.copiedFile = file
	cancel := editor.Offer{ID: "cancel-table", Label: t("Cancel", "취소"), Take: func(e *editor.Editor) error {
		file.discard()
		return editor.Tell(solver.Text{})(e)
	}}
	p.desk.do(editor.Tell(t("Writing the table…", "표를 만드는 중…"), cancel))

	name := fileName(e.Doc, "-table.txt")
	save := func(why solver.Text) {
		file.whenMade(func(blob js.Value) {
			p.saver.saveBlob(name, blob)
			p.desk.do(editor.Tell(why.With(name)))
		}, func(err error) { p.desk.do(editor.Fail(err)) })
	}
	if e.TableNumbers() > mostCopied {
		save(t("The table is too large to copy, so it was saved as %s.", "표가 너무 커서 복사하는 대신 %s 파일로 저장했습니다."))
		return
	}
	p.clipboard.writeFile(textType, file, func(copied bool) {
		if copied {
			p.desk.do(editor.Tell(tableCopied))
		} else {
			save(t("The browser did not allow copying, so the table was saved as %s.", "브라우저가 복사를 허용하지 않아 표를 %s 파일로 저장했습니다."))
		}
	})
}
