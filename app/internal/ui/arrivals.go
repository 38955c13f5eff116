//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// arrivals takes what is pasted or dropped on the page.
type arrivals struct {
	desk    *desk
	layout  *layout
	dialogs *dialogs

	ask          func(*importing.Form)
	importBoards func(export string)
	offerAsCode  func(content string) []editor.Offer
}

func (p *page) arrivals() arrivals {
	return arrivals{desk: p.desk, layout: p.layout, dialogs: p.dialogs, ask: p.openImportForm, importBoards: p.importBoards, offerAsCode: p.offerAsCode}
}

func (a arrivals) listen() {
	listen(document, "paste", a.paste)
	listen(document, "drop", a.drop)
	var leaving eventloop.Timer
	listen(document, "dragover", func(e js.Value) {
		carriesFiles := e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if carriesFiles || !inTextField(e) {
			e.Call("preventDefault")
			a.showDropping(true)
			leaving.Set(keepEvery, func() { a.showDropping(false) }) // dragleave fires for every child
		}
	})
}

func (a arrivals) showDropping(dropping bool) {
	if a.layout.dropping != dropping {
		a.layout.dropping = dropping
		a.desk.render()
	}
}

func (a arrivals) paste(e js.Value) {
	data := e.Get("clipboardData")
	if inTextField(e) || !data.Truthy() {
		return
	}
	e.Call("preventDefault")
	pasted := textIn(data)
	switch {
	case pasted == importing.Brought{} && data.Get("files").Length() > 0:
		readFile(data.Get("files"), a.bring)
	case pasted.Content != "" && !a.dialogs.isOpen() && a.desk.editor.WantsCells(pasted.Content):
		a.desk.do(editor.PasteCells(pasted.Content))
	default:
		a.bring(pasted)
	}
}

func (a arrivals) drop(e js.Value) {
	a.showDropping(false)
	switch data := e.Get("dataTransfer"); {
	case data.Get("files").Length() > 0:
		e.Call("preventDefault")
		readFile(data.Get("files"), a.bring)
	case !inTextField(e):
		e.Call("preventDefault")
		a.bring(textIn(data))
	}
}

// bring gives a text to the Import dialog if that is open, and otherwise imports it.
func (a arrivals) bring(b importing.Brought) {
	defer a.desk.settle()
	if open, ok := a.dialogs.current.(*importDialog); ok {
		open.take(b)
		return
	}
	if store.IsExport(b.Content) && !a.desk.editor.Embed {
		a.importBoards(b.Content)
		return
	}
	if b.IsLong() {
		a.desk.editor.Do(editor.Tell(readingText))
	}
	a.desk.readAhead(b, a.desk.editor.Board.Puzzle, a.open)
}

func (a arrivals) open(b importing.Brought) {
	if a.desk.editor.Notice.Text == readingText {
		a.desk.editor.Do(editor.Tell(solver.Text{}))
	}
	a.dialogs.close()
	if question := importing.Direct(a.desk.editor, b, a.offerAsCode(b.Content)...); question != nil {
		a.ask(question)
	}
}

var errTooLarge = text.Fail(t("The text is larger than %d MiB, which is the most that Pathpad reads.",
	"내용이 너무 큽니다. Pathpad는 %d MiB까지만 읽습니다.").With(solver.MaxText >> 20))

// textIn takes the text of a paste or a drop, unless it is too large to be worth copying.
func textIn(transfer js.Value) importing.Brought {
	content := transfer.Call("getData", textType)
	if window.Get("Object").New(content).Length() > solver.MaxText {
		return importing.Brought{Err: errTooLarge}
	}
	return importing.Brought{Content: content.String()}
}

// readFile reads a list's one file as text.
func readFile(files js.Value, done func(importing.Brought)) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	b := importing.Brought{Name: file.Get("name").String()}
	switch {
	case files.Length() > 1:
		b.Err = text.Fail(t("Bring one file at a time; these were %d.", "파일은 한 번에 하나씩 가져올 수 있습니다(지금 %d개).").With(files.Length()))
	case file.Get("size").Float() > solver.MaxText:
		b.Err = errTooLarge
	}
	if b.Err != nil {
		done(b)
		return
	}
	eventloop.Await(func() js.Value { return file.Call("arrayBuffer") }, func(buffer js.Value, failure string) {
		if failure != "" {
			b.Err = text.Fail(t("%s could not be read.", "파일을 읽지 못했습니다: %s").With(b.Name))
		} else {
			b.Content, b.Err = intake.Text(bytesOf(buffer))
		}
		done(b)
	})
}

func bytesOf(buffer js.Value) []byte {
	array := window.Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func fileButton(id, label string, read func(importing.Brought)) node {
	input := on(el("input.offscreen").Attr("type", "file"), "change", id, func(app.Event) {
		target := byID(id)
		readFile(target.Get("files"), func(b importing.Brought) {
			target.Set("value", "") // so that the same file can be chosen again
			read(b)
		})
	})
	return el("label.button", icon("file"), words("span", label), input)
}
