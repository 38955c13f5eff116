//go:build js && wasm

package ui

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const (
	boardFileExtension = ".pathpad"
	// anyFile keeps browsers from changing the extension of a file's name.
	anyFile  = "application/octet-stream"
	textType = "text/plain"
	pngType  = "image/png"
	gifType  = "image/gif"

	// longestCopiedFile is the most bytes that are read back, to offer a file's text.
	longestCopiedFile = 2_000_000
)

// saver downloads files. The browsers inside chat apps ignore a download without
// a word, so on a phone it also offers other ways to the last file.
type saver struct {
	clipboard *clipboard
	screen    *screen
	last      *savedFile
}

type savedFile struct {
	name string
	file js.Value
	// At most one of these is set: the file's text, or the address of its picture.
	content, picture string
	news             solver.Text
}

func fileName(d *editor.Doc, extension string) string {
	return share.FileName(d.Title, "pathpad-"+rules.Tab(d.Board.Puzzle).ID, extension)
}

func (s *saver) saveText(name, mediaType, content string) {
	s.save(&savedFile{name: name, content: content}, content, mediaType)
}

func (s *saver) saveBoard(name string, board boardText) {
	if !board.blob.Truthy() {
		s.saveText(name, anyFile, board.Content)
		return
	}
	s.saveBlob(name, newFile(name, board.blob, anyFile))
}

// saveBlob downloads a file that the page or a worker has made.
func (s *saver) saveBlob(name string, blob js.Value) {
	saved, mediaType := &savedFile{name: name}, blob.Get("type").String()
	s.save(saved, blob, mediaType)
	switch {
	case !onPhone():
	case mediaType == pngType || mediaType == gifType:
		s.readPicture(saved)
	default:
		s.readText(saved)
	}
}

// readPicture makes a data address, since a browser that ignores a download cannot save a blob's either.
func (s *saver) readPicture(saved *savedFile) {
	reader := window.Get("FileReader").New()
	reader.Set("onloadend", oneShot(func(js.Value) {
		if address := reader.Get("result"); address.Truthy() {
			saved.picture, s.screen.revealNext = address.String(), "other-ways"
			s.screen.render()
		}
	}))
	reader.Call("readAsDataURL", saved.file)
}

func (s *saver) readText(saved *savedFile) {
	if saved.file.Get("size").Int() > longestCopiedFile {
		return
	}
	eventloop.Await(func() js.Value { return saved.file.Call("text") }, func(content js.Value, failure string) {
		if failure == "" {
			saved.content = content.String()
			s.screen.render()
		}
	})
}

func onPhone() bool { return matches("(pointer: coarse)") }

// save always names the file: go-app takes over clicks on other anchors.
func (s *saver) save(saved *savedFile, content any, mediaType string) {
	saved.file = newFile(saved.name, content, mediaType)
	url := window.Get("URL").Call("createObjectURL", saved.file)
	anchor := document.Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", saved.name)
	anchor.Call("click")
	window.Call("setTimeout", oneShot(func(js.Value) { window.Get("URL").Call("revokeObjectURL", url) }), time.Minute.Milliseconds())
	if onPhone() {
		s.last, s.screen.revealNext = saved, "other-ways"
	}
}

func (s *saver) forget() { s.last = nil }

// otherWays offers the last file to someone whose browser has not saved it.
func (s *saver) otherWays(l Language) app.UI {
	saved := s.last
	if saved == nil {
		return nothing()
	}
	advice := t("If %s was not saved, as in a chat app's browser, take it another way.",
		"메신저 안의 브라우저 등에서 %s 파일이 저장되지 않았다면 다른 방법을 써 보세요.")
	if saved.picture != "" {
		advice = t("If %s was not saved, as in a chat app's browser, press and hold the picture.",
			"메신저 안의 브라우저 등에서 %s 파일이 저장되지 않았다면 그림을 길게 누르세요.")
	}
	return el("div.card",
		el("div.inline", words("p.note", l.say(advice.With(saved.name))), iconButton("close-other-ways", "close", l.t("Dismiss", "닫기"), s.forget)),
		when(saved.picture != "", el("img.saved-picture").Attr("src", saved.picture).Attr("alt", saved.name)),
		el("div.row.even",
			when(canSend(saved.file), button("send-file", "share", l.t("Send to an app", "앱으로 보내기"), func() { sendFile(saved.file) })),
			when(saved.content != "", button("copy-file", "copy", l.t("Copy its text", "내용 복사"), func() { s.copyText(saved) }))),
		words("p.note", l.say(saved.news)).Attr("aria-live", "polite"),
	).Attr("data-id", "other-ways")
}

func (s *saver) copyText(saved *savedFile) {
	s.clipboard.write(saved.content, func(err error) {
		saved.news = t("Copied.", "복사했습니다.")
		if err != nil {
			saved.news = text.Of(err)
		}
		s.screen.render()
	})
}

// newFile takes a string or a Blob.
func newFile(name string, content any, mediaType string) js.Value {
	return window.Get("File").New([]any{content}, name, map[string]any{"type": mediaType})
}

func shareData(file js.Value) map[string]any { return map[string]any{"files": []any{file}} }

// canSend reports whether the system's share sheet takes a file of this name and type.
func canSend(file js.Value) bool {
	navigator := window.Get("navigator")
	return navigator.Get("canShare").Truthy() && navigator.Call("canShare", shareData(file)).Bool()
}

// sendFile opens the share sheet. Closing that rejects the promise, and is no fault.
func sendFile(file js.Value) {
	eventloop.Await(func() js.Value { return window.Get("navigator").Call("share", shareData(file)) }, func(js.Value, string) {})
}
