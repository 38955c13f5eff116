//go:build js && wasm

package ui

import (
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var errNoClipboard = text.Fail(t("The browser did not allow copying. Select the text and copy it by hand.",
	"브라우저가 복사를 허용하지 않았습니다. 내용을 직접 선택해서 복사하세요."))

// copyText puts text on the clipboard. Plain HTTP hosts have no clipboard API,
// so there it goes through a copy event, which onCopy fills from outgoing.
func (s *session) copyText(content string, done func(error)) {
	fallback := func() {
		s.outgoing = &content
		document.Call("execCommand", "copy")
		if unsent := s.outgoing; unsent != nil {
			s.outgoing = nil
			done(errNoClipboard)
			return
		}
		done(nil)
	}
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		fallback()
		return
	}
	eventloop.Await(func() js.Value { return clipboard.Call("writeText", content) }, func(_ js.Value, failure string) {
		if failure != "" {
			fallback()
			return
		}
		done(nil)
	})
}

// copyAndTell copies, and says so in a toast.
func (s *session) copyAndTell(content string, news solver.Text) {
	s.copyText(content, func(err error) {
		if err != nil {
			s.do(editor.Fail(err))
			return
		}
		s.do(editor.Tell(news))
	})
}

func (s *session) readClipboard(done func(string)) {
	refused := editor.Fail(text.Fail(t("The browser did not allow reading the clipboard. Select a block and press Ctrl+V instead.",
		"브라우저가 클립보드 읽기를 허용하지 않았습니다. 영역을 선택하고 Ctrl+V를 누르세요.")))
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get("readText").Truthy() {
		s.do(refused)
		return
	}
	eventloop.Await(func() js.Value { return clipboard.Call("readText") }, func(content js.Value, failure string) {
		if failure != "" {
			s.do(refused)
			return
		}
		done(content.String())
	})
}

func downloadText(name, mediaType, content string) {
	download(name, window.Get("Blob").New([]any{content}, map[string]any{"type": mediaType}))
}

// download always names the file: go-app takes over clicks on other anchors.
func download(name string, blob js.Value) {
	url := window.Get("URL").Call("createObjectURL", blob)
	anchor := document.Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	window.Call("setTimeout", oneShot(func(js.Value) { window.Get("URL").Call("revokeObjectURL", url) }), time.Minute.Milliseconds())
}

var errTooLarge = text.Fail(t("The text is larger than %d MiB, which is the most that Pathpad reads.",
	"내용이 너무 큽니다. Pathpad는 %d MiB까지만 읽습니다.").With(solver.MaxText >> 20))

// textOf takes a JavaScript string, unless it is too large to be worth copying.
func textOf(content js.Value) (string, error) {
	if window.Get("Object").New(content).Length() > solver.MaxText {
		return "", errTooLarge
	}
	return content.String(), nil
}

// readFile reads one of a list of files as text, in whatever encoding it has.
func readFile(files js.Value, done func(name, content string, err error)) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	name := file.Get("name").String()
	if files.Length() > 1 {
		done(name, "", text.Fail(t("Bring one file at a time; these were %d.", "파일은 한 번에 하나씩 가져올 수 있습니다(지금 %d개).").With(files.Length())))
		return
	}
	if file.Get("size").Float() > solver.MaxText {
		done(name, "", errTooLarge)
		return
	}
	eventloop.Await(func() js.Value { return file.Call("arrayBuffer") }, func(buffer js.Value, failure string) {
		if failure != "" {
			done(name, "", text.Fail(t("%s could not be read.", "파일을 읽지 못했습니다: %s").With(name)))
			return
		}
		array := window.Get("Uint8Array").New(buffer)
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		content, err := intake.Text(data)
		done(name, content, err)
	})
}
