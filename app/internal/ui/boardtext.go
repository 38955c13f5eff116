//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/solver"
)

var writingText = t("Writing the text…", "내용을 만드는 중…")

// boardText is a board as text. If a worker has written it, it is all in blob, and Content has only its start.
type boardText struct {
	editor.Written
	blob js.Value
}

func writeNow(form solver.Form, content link.State) boardText {
	return boardText{Written: editor.Write(form, content)}
}

// writeAhead hands on a board's text: at once for a small board, and for a large one when a
// worker has written it. If the worker fails, the page writes it after all.
func writeAhead(form solver.Form, content link.State, take func(boardText)) (cancel func()) {
	if !isLarge(content.Board) {
		take(writeNow(form, content))
		return func() {}
	}
	return remote.Write(form, content, func(start *editor.Written, blob js.Value) {
		if start == nil {
			take(writeNow(form, content))
			return
		}
		take(boardText{*start, blob})
	})
}

// asBlob serves a clipboard that has been promised a file.
func (b boardText) asBlob() js.Value {
	if b.blob.Truthy() {
		return b.blob
	}
	return newFile("", b.Content, textType)
}
