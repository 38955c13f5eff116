//go:build js && wasm

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// unsavedBoards stays in view while the store refuses any edited board, and
// offers each of them as a file.
func (p *page) unsavedBoards() app.UI {
	docs, cause := p.desk.keeper.Refused()
	if len(docs) == 0 {
		return nothing()
	}
	l := p.looks.language()
	var rows []app.UI
	for i, d := range slices.Backward(docs) {
		suffix := "-" + strconv.Itoa(i)
		if len(rows) == 0 {
			suffix = ""
		}
		rescue := func() {
			p.saver.saveBoard(fileName(d, boardFileExtension), writeNow(solver.File, d.Content())) // at once: the tab may be about to close
			p.desk.keeper.Rescued(d)
		}
		rows = append(rows, el("li.inline",
			words("strong", l.say(d.Name())),
			when(d != p.desk.editor.Doc, button("show-unsaved"+suffix, "", l.t("Open", "열기"), func() { p.desk.do(editor.Show(d)) })),
			button("rescue"+suffix, "import", l.t("Save as file", "파일로 저장"), rescue)))
	}
	return el("section.unsaved",
		words("p", l.sentence(text.Of(cause))).Attr("role", "status"),
		el("ul", rows...),
		when(!p.dialogs.isOpen(), p.saver.otherWays(l)),
	).Attr("aria-label", l.t("Boards that are not saved", "저장되지 않은 보드"))
}
