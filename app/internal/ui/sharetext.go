//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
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

// sharedText is the board in one of the forms.
type sharedText struct {
	chosen int
	// written is nil until it has been asked for and has come.
	written *editor.Written
	// stop is nil until it has been asked for.
	stop func()
}

// discard lets go of the text, since it is no longer what is shared.
func (x *sharedText) discard() {
	if x.stop != nil {
		x.stop()
	}
	x.written, x.stop = nil, nil
}

func (d *shareDialog) askForText() {
	x := &d.export
	if x.stop != nil {
		return
	}
	x.stop = writeAhead(forms[x.chosen].form, d.desk.editor.Content(), func(written editor.Written) {
		x.written = &written
		if wasAwaited := x.stop != nil; wasAwaited {
			d.desk.render()
		}
	})
}

// exported does not wait for a worker, since a copy that follows the title cannot.
func (d *shareDialog) exported() string {
	x := &d.export
	if x.written == nil {
		x.discard()
		x.written, x.stop = new(editor.Write(forms[x.chosen].form, d.desk.editor.Content())), func() {}
	}
	return x.written.Content
}

func (d *shareDialog) textPart() app.UI {
	var choices []app.UI
	for i, f := range forms {
		choose := func() {
			d.export.discard()
			d.export.chosen, d.news, d.err = i, solver.Text{}, nil
		}
		choices = append(choices, choice("form-"+string(f.form), d.say(f.name), i == d.export.chosen, choose))
	}
	d.askForText()
	shown, waiting := editor.Written{Content: d.say(writingText)}, d.export.written == nil
	if !waiting {
		shown = *d.export.written
	}
	copyIt := func() { d.copy(snippet{d.exported, t("Copied.", "복사했습니다.")}) }
	save := func() {
		d.saver.saveText(fileName(d.desk.editor.Doc, forms[d.export.chosen].extension), anyFile, d.exported())
	}
	return el("div.group",
		el("div.chips", choices...),
		codeText(shown.Content).Attr("data-id", "exported"),
		when(len(shown.Lost) > 0, el("div.card.warn", sentences(d.Language, "ul.rules", shown.Lost))),
		el("div.row.even",
			button("copy-export", "copy", d.t("Copy", "복사"), copyIt).Attr("disabled", waiting),
			button("download-export", "import", d.t("Download", "내려받기"), save).Attr("disabled", waiting)),
	)
}

// saveBoardFile takes no second click while a worker writes the file.
func (d *shareDialog) saveBoardFile() {
	if d.savingFile {
		return
	}
	d.savingFile = true
	doc := d.desk.editor.Doc
	writeAhead(solver.File, doc.Content(), func(file editor.Written) {
		d.savingFile = false
		d.saver.saveBoard(doc, file)
		d.desk.render()
	})
}
