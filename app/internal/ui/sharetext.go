//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const boardFileExtension = ".pathpad"

var forms = [...]struct {
	form      solver.Form
	name      solver.Text
	extension string
}{
	{solver.Judge, t("Judge's input", "채점 입력"), ".txt"},
	{solver.Python, text.Same("Python"), ".py"},
	{solver.JavaScript, text.Same("JavaScript"), ".js"},
	{solver.Java, text.Same("Java"), ".java"},
	{solver.Cpp, text.Same("C++"), ".cpp"},
	{solver.CSV, text.Same("CSV"), ".csv"},
	{solver.File, t("Board file", "보드 파일"), boardFileExtension},
}

// exportPart is the board in the form that the Share dialog has on show.
type exportPart struct {
	chosen         int
	title, content string
	lost           []solver.Text
}

func (d *shareDialog) textPart() app.UI {
	x := &d.export
	if x.content == "" || x.title != d.Title {
		x.title = d.Title
		x.content, x.lost, d.err = solver.Write(forms[x.chosen].form, d.Title, d.Board)
	}
	var choices []app.UI
	for i, f := range forms {
		choices = append(choices, d.choice("form-"+string(f.form), d.say(f.name), i == x.chosen, func() { *x, d.feedback = exportPart{chosen: i}, feedback{} }))
	}
	return el("div.group",
		el("div.chips", choices...),
		codeText(x.content).Attr("data-id", "exported"),
		when(len(x.lost) > 0, el("div.card.warn", d.list("ul.rules", x.lost))),
		el("div.row.even",
			d.button("copy-export", "copy", d.t("Copy", "복사"), d.copying(x.content, t("Copied.", "복사했습니다."))),
			d.button("download-export", "import", d.t("Download", "내려받기"), func() {
				downloadText(d.fileName(forms[x.chosen].extension), "application/octet-stream", x.content)
			})),
	)
}

func (s *session) downloadBoardFile() {
	content, _, err := solver.Write(solver.File, s.Title, s.Board)
	if err != nil {
		s.do(editor.Fail(err))
		return
	}
	downloadText(s.fileName(boardFileExtension), "application/octet-stream", content)
}
