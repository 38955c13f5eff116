//go:build js && wasm

package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// editableText is the longest text that goes into the text area; laying out a
// longer one would freeze the page.
const editableText = 200_000

type importDialog struct {
	app.Compo
	*session
	Tick int

	name, content, initial string
	// puzzle is the user's choice, or nil to work it out.
	puzzle  *solver.Puzzle
	pasted  editor.Pasted
	err     error
	preview link.State
	picture string
	typing  eventloop.Timer
}

func (s *session) openImport(name, content string) {
	s.openDialog(func(tick int) app.UI { return &importDialog{session: s, Tick: tick, name: name, content: content} })
}

func notImported(name string, err error) error {
	if name != "" {
		return text.Fail(t("Nothing was imported from %s. %s", "%s 파일을 가져오지 못했습니다. %s").With(name, text.Capital(text.Of(err))))
	}
	return text.Fail(t("Nothing was imported. %s", "가져오지 못했습니다. %s").With(text.Capital(text.Of(err))))
}

func (d *importDialog) OnInit() {
	if len(d.content) <= editableText {
		d.initial = d.content
	}
	d.read()
}

func (d *importDialog) read() {
	d.pasted, d.err, d.picture = editor.Pasted{}, nil, ""
	if d.content == "" || store.IsExport(d.content) {
		return
	}
	d.pasted, d.err = editor.Understand(d.content, d.puzzle)
	switch {
	case d.pasted.Link != nil:
		d.preview = *d.pasted.Link
	case len(d.pasted.Readings) == 1:
		d.preview = link.State{Board: d.pasted.Readings[0].Boards[0]}
	default:
		return
	}
	d.picture = paint.SVG(editor.Sketch(d.preview), paint.Options{Korean: d.Korean, Dark: d.Dark, Bare: true})
}

// take reads a file's text, or a paste too long for the text area.
func (d *importDialog) take(name, content string, err error) {
	d.name, d.content = name, content
	if len(content) > editableText {
		content = ""
	}
	byID("import-text").Set("value", content)
	if d.read(); err != nil {
		d.err = err
	}
}

func (d *importDialog) onPaste(e app.Event) {
	// go-app wraps its event, and textOf needs the raw string.
	if pasted, err := textOf(window.Get("event").Get("clipboardData").Call("getData", "text/plain")); err != nil || len(pasted) > editableText {
		e.PreventDefault()
		d.take(d.t("A long paste", "붙여넣은 긴 텍스트"), pasted, err)
	}
}

func (d *importDialog) onInput(e app.Event) {
	d.name, d.content = "", valueOf(e)
	d.typing.Set(80*time.Millisecond, func() {
		d.read()
		d.render()
	})
}

func (d *importDialog) Render() app.UI {
	area := el("textarea.code").Attr("rows", 9).Attr("spellcheck", false).Attr("wrap", "off").Attr("autofocus", true).
		Attr("value", d.initial).Attr("placeholder", "[[0,0,1],[0,0,0],[0,1,0]]")
	choose := func(id, label string, p *solver.Puzzle) app.UI {
		return d.choice(id, label, d.puzzle == p, func() {
			d.puzzle = p
			d.read()
		})
	}
	puzzles := []app.UI{choose("read-auto", d.t("Auto", "자동"), nil)}
	for _, p := range solver.Puzzles() {
		puzzles = append(puzzles, choose("read-"+p.ID, d.say(p.Name), p))
	}
	return d.modal("wide", d.t("Import", "가져오기"),
		el("div.columns",
			el("div.group",
				labelled(d.t("Judge's input, code, spreadsheet cells or a link", "채점 입력, 코드, 스프레드시트, 링크"),
					d.on(d.on(area, "paste", "import-text", d.onPaste), "input", "import-text", d.onInput)),
				el("div.segments.one-line", puzzles...).Attr("role", "group").Attr("aria-label", d.t("Puzzle", "퍼즐"))),
			el("div.preview", d.findings()...).Attr("aria-live", "polite")),
		el("div.dialog-foot",
			d.fileButton("import-file", d.t("Open a file", "파일 열기"), d.take),
			words("span.note.file-name", d.name),
			primary(d.button("import-accept", "", d.t("Import", "가져오기"), d.finish)).Attr("disabled", d.picture == "" && !store.IsExport(d.content))),
	)
}

func (d *importDialog) findings() []app.UI {
	switch readings := d.pasted.Readings; {
	case d.err != nil:
		return []app.UI{d.errorBox(text.Of(d.err))}
	case store.IsExport(d.content):
		return []app.UI{words("p", d.t("This is a file of saved boards. They will be added to My boards.", "저장된 보드 묶음 파일입니다. ‘내 보드’에 추가됩니다."))}
	case d.pasted.Link != nil:
		b := d.preview.Board
		return []app.UI{el("div.picture", app.Raw(d.picture)), words("p", d.say(t("A link to a board: %s, %s.", "보드 링크입니다: %s, %s.").With(b.Puzzle.Name, sizeOf(b.Rows, b.Cols))))}
	case len(readings) == 1:
		return []app.UI{el("div.picture", app.Raw(d.picture)), words("p", d.say(text.Sentence(readings[0].Summary))), d.skipped(readings[0].Skipped)}
	case len(readings) > 1:
		ask := []app.UI{words("p", d.t("This text fits more than one puzzle. Which is it?", "여러 퍼즐로 읽을 수 있는 내용입니다. 어느 퍼즐인가요?"))}
		for _, r := range readings {
			ask = append(ask, d.button("choose-"+r.Puzzle.ID, "", d.say(r.Puzzle.Name), func() {
				d.puzzle = r.Puzzle
				d.finish()
			}))
		}
		return ask
	}
	return []app.UI{words("p.note", d.t("The board shows here as you type. You can also paste or drop anywhere on the page, without this dialog.",
		"입력하면 여기에 보드가 나타납니다. 이 창을 열지 않고 페이지 아무 곳에나 붙여넣거나 파일을 놓아도 됩니다."))}
}

func (d *importDialog) finish() {
	if store.IsExport(d.content) {
		d.openLibrary(d.content)
		return
	}
	if d.read(); d.picture != "" {
		d.closeDialog()
		d.accept(d.pasted)
		d.settle()
	}
}
