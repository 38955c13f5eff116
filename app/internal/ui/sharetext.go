//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var forms = [...]struct {
	form      solver.Form
	name      solver.Text
	extension string
}{
	{solver.Judge, t("Test input", "채점 입력"), ".txt"},
	{solver.Python, text.Same("Python"), ".py"},
	{solver.JavaScript, text.Same("JavaScript"), ".js"},
	{solver.Java, text.Same("Java"), ".java"},
	{solver.Cpp, text.Same("C++"), ".cpp"},
	{solver.CSV, text.Same("CSV"), ".csv"},
	{solver.File, t("Board file", "보드 파일"), boardFileExtension},
}

// sharedText is the board in one of the forms. Its content is "" until asked for.
type sharedText struct {
	chosen  int
	content string
	lost    []solver.Text
}

func (d *shareDialog) exported() string {
	x, e := &d.export, d.desk.editor
	if x.content == "" {
		x.content, x.lost, _ = solver.Write(forms[x.chosen].form, e.Title, e.Cases()...) // the editor's boards are valid
	}
	return x.content
}

func (d *shareDialog) textPart() app.UI {
	var choices []app.UI
	for i, f := range forms {
		choose := func() { d.export, d.news, d.err = sharedText{chosen: i}, solver.Text{}, nil }
		choices = append(choices, choice("form-"+string(f.form), d.say(f.name), i == d.export.chosen, choose))
	}
	content := d.exported()
	copyIt := func() { d.copy(snippet{d.exported, t("Copied.", "복사했습니다.")}) }
	save := func() {
		d.saver.saveText(fileName(d.desk.editor.Doc, forms[d.export.chosen].extension), anyFile, content)
	}
	return el("div.group",
		el("div.chips", choices...),
		codeText(content).Attr("data-id", "exported"),
		when(len(d.export.lost) > 0, el("div.card.warn", sentences(d.Language, "ul.rules", d.export.lost))),
		el("div.row.even",
			button("copy-export", "copy", d.t("Copy", "복사"), copyIt),
			button("download-export", "import", d.t("Download", "내려받기"), save)),
	)
}
