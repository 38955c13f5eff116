//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/text"
)

var (
	errNoCopying = text.Fail(t("The browser did not allow copying. Select the text and copy it by hand.",
		"브라우저가 복사를 허용하지 않았습니다. 내용을 직접 선택해서 복사하세요."))
	errNoPasting = text.Fail(t("The browser did not allow reading the clipboard. Select a block and press Ctrl+V instead.",
		"브라우저가 클립보드 읽기를 허용하지 않았습니다. 영역을 선택하고 Ctrl+V를 누르세요."))
)

// clipboard writes to the system's clipboard, and reads it.
type clipboard struct {
	// event is the copy event under way. Within one, WebKit takes text only
	// from the event itself.
	event js.Value
	// outgoing waits for the copy event that writeByCommand has asked for.
	outgoing *string
	// awaited is the file that writeFile has promised to the browser.
	awaited *madeFile
}

func (c *clipboard) write(content string, done func(error)) {
	c.awaited = nil
	api := window.Get("navigator").Get("clipboard")
	switch {
	case c.event.Truthy():
		fillCopyEvent(c.event, content)
		done(nil)
	case !api.Truthy():
		done(c.writeByCommand(content))
	default:
		eventloop.Await(func() js.Value { return api.Call("writeText", content) }, func(_ js.Value, failure string) {
			if failure != "" {
				done(c.writeByCommand(content))
				return
			}
			done(nil)
		})
	}
}

// canWriteFiles is false on plain HTTP hosts, and in older browsers.
func canWriteFiles() bool {
	return window.Get("ClipboardItem").Truthy() && window.Get("navigator").Get("clipboard").Truthy()
}

// writeFile copies a file that may still be in the making. It gives the browser a
// promise, since that allows copying only within the click. A later copy
// replaces this one, and done is then not called, nor for a file that is discarded.
func (c *clipboard) writeFile(mediaType string, file *madeFile, done func(copied bool)) {
	c.awaited = file
	var fulfil, reject js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fulfil, reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	promise := window.Get("Promise").New(executor)
	// A browser that has refused at once would report a later rejection as unhandled.
	eventloop.Await(func() js.Value { return promise }, func(js.Value, string) {})
	isWanted := func() bool { return c.awaited == file && !file.discarded }
	file.whenOver(func() {
		if isWanted() && file.isMade() {
			fulfil.Invoke(file.blob)
		} else {
			reject.Invoke()
		}
	})
	eventloop.Await(func() js.Value {
		item := window.Get("ClipboardItem").New(map[string]any{mediaType: promise})
		return window.Get("navigator").Get("clipboard").Call("write", []any{item})
	}, func(_ js.Value, failure string) {
		if isWanted() {
			done(failure == "")
		}
	})
}

// writeByCommand serves plain HTTP hosts, which have no clipboard API.
func (c *clipboard) writeByCommand(content string) error {
	c.outgoing = &content
	document.Call("execCommand", "copy")
	if c.outgoing != nil {
		c.outgoing = nil
		return errNoCopying
	}
	return nil
}

func fillCopyEvent(e js.Value, content string) {
	e.Get("clipboardData").Call("setData", textType, content)
	e.Call("preventDefault")
}

// listen calls copying for each copy or cut that the visitor asks for.
func (c *clipboard) listen(copying func(e js.Value, cut bool)) {
	for _, event := range []string{"copy", "cut"} {
		listen(document, event, func(e js.Value) {
			if c.outgoing != nil {
				fillCopyEvent(e, *c.outgoing)
				c.outgoing = nil
				return
			}
			c.event = e
			copying(e, event == "cut")
			c.event = js.Undefined()
		})
	}
}

func readClipboard(done func(string, error)) {
	eventloop.Await(func() js.Value { return window.Get("navigator").Get("clipboard").Call("readText") }, func(content js.Value, failure string) {
		if failure != "" {
			done("", errNoPasting)
			return
		}
		done(content.String(), nil)
	})
}
