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
	written *boardText
	// file is nil until it has been asked for. Only a large board's gets a blob.
	file *madeFile
}

// discard lets go of the text, since it is no longer what is shared.
func (x *sharedText) discard() {
	x.file.discard()
	x.written, x.file = nil, nil
}

func (d *shareDialog) askForText() {
	x := &d.export
	if x.file != nil {
		return
	}
	file, content := &madeFile{}, d.desk.editor.Content()
	x.file = file
	file.stop = writeAhead(forms[x.chosen].form, content, func(written boardText) {
		x.written = &written
		if isLarge(content.Board) {
			file.finish(written.asBlob(), nil)
			d.desk.render()
		}
	})
}

// copyText promises the browser a large board's text, which a worker may still be writing.
func (d *shareDialog) copyText() {
	write := func() string { return writeNow(forms[d.export.chosen].form, d.desk.editor.Content()).Content }
	atOnce := snippet{write, t("Copied.", "복사했습니다.")}
	if !isLarge(d.desk.editor.Content().Board) || !canWriteFiles() {
		d.copy(atOnce)
		return
	}
	d.copyAgain = d.copyText
	d.askForText()
	d.clipboard.writeFile(textType, d.export.file, func(copied bool) {
		if !copied {
			d.copy(atOnce)
			return
		}
		d.news, d.err = atOnce.news, nil
		d.desk.render()
	})
}

func (d *shareDialog) saveText() {
	// A click may come ahead of the render that disables its button.
	if written := d.export.written; written != nil {
		d.saver.saveBoard(fileName(d.desk.editor.Doc, forms[d.export.chosen].extension), *written)
	}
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
		shown = d.export.written.Written
	}
	return el("div.group",
		el("div.chips", choices...),
		codeText(shown.Content).Attr("data-id", "exported"),
		when(len(shown.Lost) > 0, el("div.card.warn", sentences(d.Language, "ul.rules", shown.Lost))),
		el("div.row.even",
			button("copy-export", "copy", d.t("Copy", "복사"), d.copyText).Attr("disabled", waiting),
			button("download-export", "import", d.t("Download", "내려받기"), d.saveText).Attr("disabled", waiting)),
	)
}

// saveBoardFile takes no second click while a worker writes the file.
func (d *shareDialog) saveBoardFile() {
	if d.savingFile {
		return
	}
	d.savingFile = true
	doc := d.desk.editor.Doc
	writeAhead(solver.File, doc.Content(), func(file boardText) {
		d.savingFile = false
		d.saver.saveBoard(fileName(doc, boardFileExtension), file)
		d.desk.render()
	})
}
