//go:build js && wasm

package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// editableText is the longest text that goes into the text area; laying out a
// longer one would freeze the page.
const editableText = 200_000

type importDialog struct {
	Language
	frame        modalFrame
	form         *importing.Form
	puzzles      []*solver.Puzzle
	do           doer
	render       func()
	importBoards func(export string)
	readAhead    func(importing.Brought, *solver.Puzzle, func(importing.Brought))

	// initial is the text area's first text. From then on it keeps its own.
	initial string
	typing  eventloop.Timer
	// unread is what has been typed since the form last read the text.
	unread *string
	// previews and filled are those of the form's Result and Filled, as of one of its Readings.
	previews, filled []preview
	previewsOf       int
}

// preview is a picture of a board, with its answer where that is quick to find.
type preview struct{ picture, answer string }

func (p *page) openImport() { p.openImportForm(importing.NewForm(p.desk.editor.Board.Puzzle)) }

func (p *page) openImportForm(f *importing.Form) {
	custom := rules.Custom()
	if rules.IsCustom(f.Chosen) {
		custom = f.Chosen
	}
	p.dialogs.open(&importDialog{
		frame: p.dialogs.frame("import", "wide"), form: f, do: p.desk.do, render: p.screen.render, importBoards: p.importBoards,
		puzzles: append(solver.Problems(), custom), initial: editable(f.Content), previewsOf: -1, readAhead: p.desk.readAhead,
	})
}

func editable(content string) string {
	if len(content) > editableText {
		return ""
	}
	return content
}

// take reads a file, or a text that did not come through the text area.
func (d *importDialog) take(b importing.Brought) {
	if b.Name == "" && len(b.Content) > editableText {
		b.Name = d.t("A long paste", "붙여넣은 긴 텍스트")
	}
	if area := byID("import-text"); area.Truthy() {
		area.Set("value", editable(b.Content))
	}
	d.read(b, d.form.Chosen)
	d.render()
}

// read has the form read a text as a puzzle's: at once, unless it is long.
func (d *importDialog) read(b importing.Brought, chosen *solver.Puzzle) {
	d.unread, b.Ahead = nil, nil
	d.form.Await(b, chosen)
	d.readAhead(b, chosen, d.form.Take)
}

func (d *importDialog) onPaste(e app.Event) {
	// go-app wraps its event, and textIn needs the browser's own.
	data := window.Get("event").Get("clipboardData")
	switch pasted := textIn(data); {
	case pasted == importing.Brought{} && data.Get("files").Length() > 0:
		e.PreventDefault()
		readFile(data.Get("files"), d.take)
	case pasted.Err != nil || len(pasted.Content) > editableText:
		e.PreventDefault()
		d.take(pasted)
	}
}

func (d *importDialog) onInput(e app.Event) {
	d.unread = new(valueOf(e))
	d.typing.Set(80*time.Millisecond, func() {
		d.catchUp()
		d.render()
	})
}

func (d *importDialog) catchUp() {
	if d.unread != nil {
		d.read(importing.Brought{Content: *d.unread}, d.form.Chosen)
	}
}

func (d *importDialog) view(o paint.Options) app.UI {
	d.Language = languageOf(o)
	d.drawPreviews(o)
	area := el("textarea.code").Attr("rows", 9).Attr("spellcheck", false).Attr("wrap", "off").
		Attr("autofocus", d.initial == "" || !onPhone()). // a phone's keyboard would cover the question
		Attr("value", d.initial).Attr("placeholder", "[[0,0,1],[0,0,0],[0,1,0]]")
	ready := d.form.Action() != nil || d.form.IsExport()
	return d.frame.around(d.Language, d.t("Import", "가져오기"),
		el("div.columns",
			el("div.group",
				labelled(d.t("Test input, code, spreadsheet cells or a link", "채점 입력, 코드, 스프레드시트, 링크"),
					on(on(area, "paste", "import-text", d.onPaste), "input", "import-text", d.onInput)),
				labelled(d.t("Read it as", "읽을 문제"), d.puzzleList()),
				legendForm(d.Language, d.form)),
			el("div.preview", d.findings()...).Attr("aria-live", "polite")),
		d.offers(),
		el("div.dialog-foot",
			fileButton("import-file", d.t("Open a file", "파일 열기"), d.take),
			words("span.note.file-name", d.form.Name),
			primary(button("import-accept", "", d.t("Import", "가져오기"), d.accept)).Attr("disabled", !ready)),
	)
}

func (d *importDialog) puzzleList() app.UI {
	var options []app.UI
	for _, p := range d.puzzles {
		options = append(options, listOption(p.ID, d.say(p.Name)))
	}
	choose := func(place int) {
		d.catchUp()
		d.read(d.form.Brought, d.puzzles[place])
	}
	return dropdown("read-as", d.form.Chosen.ID, choose, options...)
}

func (d *importDialog) drawPreviews(o paint.Options) {
	if d.previewsOf == d.form.Readings {
		return
	}
	o.Bare = true
	d.previewsOf = d.form.Readings
	d.previews, d.filled = previewsOf(d.form.Result, o), previewsOf(d.form.Filled, o)
}

func previewsOf(r intake.Result, o paint.Options) (previews []preview) {
	for _, st := range importing.Boards(r) {
		scene, answer := editor.Sketch(st)
		previews = append(previews, preview{paint.SVG(scene, o), answer})
	}
	return previews
}

func (p preview) view() app.UI { return el("div.picture", app.Raw(p.picture)) }

func (d *importDialog) findings() []app.UI {
	unfilled, filling := nextToFill(d.form.Legend)
	switch r := d.form.Result; {
	case d.form.Waiting:
		return []app.UI{words("p.note", d.say(readingText))}
	case d.form.IsExport():
		return []app.UI{words("p", d.t("This is a file of saved boards. They will be added to My boards.", "저장된 보드 묶음 파일입니다. ‘내 보드’에 추가됩니다."))}
	case d.form.Filled.Reading != nil:
		return d.reading(d.filled[0], d.form.Filled.Reading)
	case d.form.Filled.Refusal != nil:
		return []app.UI{errorBox(d.Language, text.Of(d.form.Filled.Refusal))}
	case d.form.Filled.Question.En != "":
		return []app.UI{words("p.question", d.sentence(d.form.Filled.Question)), d.choices(d.form.Filled.Choices, d.filled)}
	case filling:
		ask := t("“%s”, first on line %d, has no meaning yet.", "“%s”(%d번째 줄)의 뜻을 정해 주세요.").With(unfilled.Text, unfilled.Line)
		return []app.UI{words("p.question", d.say(ask))}
	case r.Refusal != nil:
		return []app.UI{errorBox(d.Language, text.Of(r.Refusal))}
	case r.Question.En != "":
		return []app.UI{words("p.question", d.sentence(r.Question)), d.choices(r.Choices, d.previews)}
	case r.Link != nil && r.Link.Set != nil:
		return []app.UI{d.previews[0].view(), words("p", d.say(t("A set of %d boards.", "보드 %d개로 된 세트입니다.").With(len(r.Link.Set.Members))))}
	case r.Link != nil:
		b := r.Link.Board
		return []app.UI{d.previews[0].view(), words("p", d.say(t("A link to a board: %s, %s.", "보드 링크입니다: %s, %s.").With(b.Puzzle.Name, sizeOf(b.Rows, b.Cols))))}
	case r.Reading != nil:
		return d.reading(d.previews[0], r.Reading)
	}
	return []app.UI{words("p.note", d.t("The board shows here as you type. You can also paste or drop anywhere on the page, without this dialog.",
		"입력하면 여기에 보드가 나타납니다. 이 창을 열지 않고 페이지 아무 곳에나 붙여넣거나 파일을 놓아도 됩니다."))}
}

func (d *importDialog) reading(picture preview, r *solver.Reading) []app.UI {
	return []app.UI{picture.view(), words("p", d.sentence(r.Summary)), skippedList(d.Language, r.Skipped)}
}

// offers shows a refused text as the boards of other problems.
func (d *importDialog) offers() app.UI {
	r := d.form.Result
	if r.Refusal == nil || len(r.Choices) == 0 {
		return nothing()
	}
	return section(d.t("Or open it as another problem's board", "다른 문제의 보드로 열기"), d.choices(r.Choices, d.previews))
}

// choices shows each way to read the text, with the answer that it gives.
func (d *importDialog) choices(all []intake.Choice, previews []preview) app.UI {
	var cards []app.UI
	for i, c := range all {
		b := c.Reading.Boards[0]
		about := text.Same(sizeOf(b.Rows, b.Cols))
		if answer := previews[i].answer; answer != "" {
			about = t("%s, answer %s", "%s, 답: %s").With(about, answer)
		}
		card := el("button.reading", previews[i].view(), words("strong", d.say(text.Capital(c.Label))), words("small", d.say(about)))
		cards = append(cards, clickable(card, importing.ChoiceID(all, i), func() { d.finish(editor.Import(c.Reading)) }))
	}
	return when(len(cards) > 0, el("div.readings", cards...))
}

func (d *importDialog) accept() {
	d.catchUp()
	if d.form.IsExport() {
		d.importBoards(d.form.Content)
	} else if action := d.form.Action(); action != nil {
		d.finish(action)
	}
}

func (d *importDialog) finish(action editor.Action) {
	d.frame.close()
	d.do(action)
}
