//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

func (s *session) listenToWindow() {
	listen(document, "keydown", s.onKey)
	listen(document, "paste", s.onPaste)
	listen(document, "copy", func(e js.Value) { s.onCopy(e, false) })
	listen(document, "cut", func(e js.Value) { s.onCopy(e, true) })
	s.listenToDrops()
	// go-app's OnNav misses Back, and links pasted into an open tab.
	listen(window, "hashchange", func(js.Value) { s.followAddress() })
	listen(window, "beforeunload", s.leave)
	listen(window, "pagehide", s.leave)
	listen(document, "visibilitychange", func(js.Value) { s.Flush() })
	listen(window, "pathpad-update", func(js.Value) { s.render() })
	listen(window.Call("matchMedia", "(prefers-color-scheme: dark)"), "change", func(e js.Value) {
		if s.Store.Setting(themeSetting) == "" {
			s.useTheme(e.Get("matches").Bool())
		}
	})
}

func inTextField(e js.Value) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", "textarea, select, input:not([type=range], [type=checkbox], [type=file])").Truthy()
}

func (s *session) onCopy(e js.Value, cut bool) {
	put := func(content string) {
		e.Get("clipboardData").Call("setData", "text/plain", content)
		e.Call("preventDefault")
	}
	switch {
	case s.outgoing != nil:
		put(*s.outgoing)
		s.outgoing = nil
	case s.dialog != nil || inTextField(e) || !window.Call("getSelection").Get("isCollapsed").Bool():
	case s.CursorShown:
		s.do(editor.Copy(cut, put))
	default:
		s.copyForJudge()
	}
}

func (s *session) onPaste(e js.Value) {
	data := e.Get("clipboardData")
	if inTextField(e) || !data.Truthy() {
		return
	}
	e.Call("preventDefault")
	pasted, err := textOf(data.Call("getData", "text/plain"))
	switch {
	case err == nil && pasted == "" && data.Get("files").Length() > 0:
		readFile(data.Get("files"), s.bring)
	case err == nil && s.dialog == nil && s.WantsCells(pasted):
		s.do(editor.PasteCells(pasted))
	default:
		s.bring("", pasted, err)
	}
}

func (s *session) listenToDrops() {
	var leaving eventloop.Timer
	show := func(dropping bool) {
		if s.dropping != dropping {
			s.dropping = dropping
			s.render()
		}
	}
	carriesFiles := func(e js.Value) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	listen(document, "dragover", func(e js.Value) {
		if carriesFiles(e) || !inTextField(e) {
			e.Call("preventDefault")
			show(true)
			leaving.Set(keepEvery, func() { show(false) }) // dragleave fires for every child
		}
	})
	listen(document, "drop", func(e js.Value) {
		show(false)
		switch data := e.Get("dataTransfer"); {
		case data.Get("files").Length() > 0:
			e.Call("preventDefault")
			readFile(data.Get("files"), s.bring)
		case !inTextField(e):
			e.Call("preventDefault")
			dropped, err := textOf(data.Call("getData", "text/plain"))
			s.bring("", dropped, err)
		}
	})
}

// bring imports text that was pasted or dropped on the page, and asks which
// puzzle is meant where the text does not say.
func (s *session) bring(name, content string, err error) {
	s.dialog = nil
	defer s.settle()
	var pasted editor.Pasted
	if err == nil && store.IsExport(content) && !s.Embed {
		s.openLibrary(content)
		return
	}
	if err == nil {
		pasted, err = editor.Understand(content, nil)
	}
	switch {
	case err != nil:
		s.Do(editor.Fail(notImported(name, err)))
	case len(pasted.Readings) > 1:
		s.openImport(name, content)
	default:
		asCells, before := s.MayBeCells(content), s.Board.Puzzle
		cursor, revision := s.Cursor, s.Revision
		if s.accept(pasted); asCells && pasted.Link == nil && before == s.Board.Puzzle && revision != s.Revision {
			s.offerCells(content, cursor)
		}
	}
}

func (s *session) accept(pasted editor.Pasted) {
	if pasted.Link != nil {
		s.Switching(editor.Open(*pasted.Link, editor.Passing()))
		s.followMode()
		return
	}
	s.Switching(editor.Import(pasted.Readings[0]))
}

// offerCells offers the other meaning of a spreadsheet's cells that were
// pasted while one cell was selected.
func (s *session) offerCells(content string, at solver.Cell) {
	s.offer = offer{notice: s.Notices, revision: s.Revision, label: t("Paste into cells instead", "칸에 붙여넣기로 바꾸기"), take: func() {
		for _, action := range []editor.Action{editor.Undo, editor.CloseBatch, editor.SelectCell(at), editor.PasteCells(content)} {
			s.do(action)
		}
	}}
}
