//go:build js && wasm

package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var motions = [...]struct {
	id, extension string
	name          solver.Text
}{
	noMotion:     {"still", ".png", t("Picture", "이미지")},
	routeMotion:  {"gif-route", ".gif", t("Route GIF", "경로 GIF")},
	searchMotion: {"gif-search", ".gif", t("Search GIF", "탐색 GIF")},
}

func (d *shareDialog) caption() string {
	e := d.desk.editor
	return cmp.Or(e.Title, "Pathpad: "+d.say(e.Board.Puzzle.Name))
}

func (d *shareDialog) blogPart(o paint.Options) app.UI {
	p := &d.picture
	if p.looks != o {
		p.discard()
		p.looks = o
	}
	if d.hidesAnswer() {
		p.choose(noMotion)
	}
	markdown := snippet{
		content: func() string {
			return share.Markdown(d.caption(), fileName(d.desk.editor.Doc, motions[p.motion].extension), d.url)
		},
		news: t("Markdown copied.", "마크다운을 복사했습니다."),
	}
	height := share.UsualHeight
	if d.desk.editor.IsBeside() {
		height = share.BesideHeight
	}
	iframe := snippet{
		content: func() string { return share.Iframe(d.caption(), d.embedURL(), height) },
		news:    t("Iframe copied.", "iframe 코드를 복사했습니다."),
	}
	return el("div.group",
		d.motionChoice(),
		d.imageRow(),
		d.snippetRow("markdown", d.t("Markdown: upload the image, then put in its address", "마크다운: 이미지를 올린 뒤 그 주소로 바꾸세요"), markdown),
		d.snippetRow("iframe", d.t("An editable board in your page", "내 페이지에 넣는 편집 가능한 보드"), iframe),
		d.lengthWarning(),
	)
}

func (d *shareDialog) motionChoice() app.UI {
	if d.hidesAnswer() {
		return words("p.note", d.t("A challenge has no GIF, since that would give away its answer.", "도전 문제는 답이 드러나므로 GIF로 만들지 않습니다."))
	}
	var choices []app.UI
	for i, m := range motions {
		this := motion(i)
		choose := func() {
			d.picture.choose(this)
			d.saver.screen.revealNext = "image-row"
		}
		choices = append(choices, choice(m.id, d.say(m.name), this == d.picture.motion, choose))
	}
	return el("div.segments.thirds", choices...)
}

func (d *shareDialog) imageRow() app.UI {
	if d.picture.motion != noMotion {
		return el("div.image-row", d.preview(d.gif(), d.gifProgress()), d.gifButtons()).Attr("data-id", "image-row")
	}
	if small := d.smallPicture(); small != nil {
		return el("div.image-row", el("div.picture", app.Raw(small.svg)), d.pictureButtons(true))
	}
	drawing := words("p.note", d.t("Drawing the picture…", "이미지를 그리는 중…"))
	return el("div.image-row", d.preview(d.png(), drawing), d.pictureButtons(d.png().isMade()))
}

// preview shows a worker's picture, why there is none, or something else until it is made.
func (d *shareDialog) preview(file *madeFile, meanwhile app.UI) app.UI {
	switch {
	case file.isMade():
		return el("div.picture", el("img").Attr("src", file.address()).Attr("alt", d.caption()).Attr("decoding", "async"))
	case file.err != nil:
		return el("div.awaited-picture", errorBox(d.Language, text.Of(file.err)))
	}
	return el("div.awaited-picture", meanwhile)
}

func (d *shareDialog) gifProgress() app.UI {
	label := d.t("Making the GIF…", "GIF를 만드는 중…")
	cancel := func() {
		d.picture.choose(noMotion)
		d.saver.screen.focusAfterRender(motions[noMotion].id)
	}
	return el("div.group",
		words("p.note", label),
		el("progress").Attr("value", d.gif().progress).Attr("aria-label", label),
		button("cancel-gif", "", d.t("Cancel", "취소"), cancel))
}

// pictureButtons offers the share sheet only for a picture that is at hand, since it must open soon after the click.
func (d *shareDialog) pictureButtons(isAtHand bool) app.UI {
	send := d.sendButton("send-picture", func() { d.sendFile(d.png(), ".png") })
	return el("div.group",
		when(canWriteFiles(), button("copy-image", "copy", d.t("Copy image", "이미지 복사"), d.copyImage)),
		button("png", "import", "PNG", func() { d.saveFile(d.png(), ".png") }),
		button("svg", "import", "SVG", d.saveSVG),
		when(isAtHand && canSend(newFile("board.png", "", pngType)), send))
}

func (d *shareDialog) gifButtons() app.UI {
	gif := d.gif()
	if !gif.isMade() {
		return nothing()
	}
	kilobytes := (gif.blob.Get("size").Int() + 999) / 1000
	return el("div.group",
		button("gif", "import", "GIF", func() { d.saveFile(gif, ".gif") }),
		when(canSend(newFile("board.gif", "", gifType)), d.sendButton("send-gif", func() { d.sendFile(gif, ".gif") })),
		words("p.note", text.Grouped(uint64(kilobytes))+" kB"))
}

func (d *shareDialog) sendButton(id string, send func()) app.UI {
	return button(id, "send", d.t("Send", "보내기"), send)
}
