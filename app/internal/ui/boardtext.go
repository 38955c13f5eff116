//go:build js && wasm

package ui

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/solver"
)

var writingText = t("Writing the text…", "내용을 만드는 중…")

// writeAhead hands on a board's text: at once for a small board, and for a large one when a
// worker has written it. If the worker fails, the page writes it after all.
func writeAhead(form solver.Form, content link.State, take func(editor.Written)) (cancel func()) {
	if !isLarge(content.Board) {
		take(editor.Write(form, content))
		return func() {}
	}
	return remote.Write(form, content, func(written *editor.Written) {
		if written == nil {
			written = new(editor.Write(form, content))
		}
		take(*written)
	})
}
