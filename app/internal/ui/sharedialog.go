//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/keeper"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type shareTab int

const (
	linkTab shareTab = iota
	blogTab
	textTab
)

type shareDialog struct {
	app.Compo
	*session
	Tick int

	feedback
	part      shareTab
	challenge bool
	initial   string
	// url and embedURL are empty for a board too large for an address.
	url, embedURL, qr string
	picture           paint.Scene
	preview           string
	export            exportPart
}

// openShare also copies the link, since that is what most people come for.
func (s *session) openShare(challenge bool) {
	s.Do(editor.EnterTyped)
	s.Flush()
	s.openDialog(func(tick int) app.UI { return &shareDialog{session: s, Tick: tick, challenge: challenge} })
}

func (d *shareDialog) OnInit() {
	d.initial = d.Title
	if d.prepare(); d.url != "" {
		d.copyLink()
	}
}

func (d *shareDialog) prepare() {
	st := d.State()
	if d.challenge {
		st = d.Challenge()
	}
	d.url, d.embedURL, d.qr, d.preview = "", "", "", ""
	if fragment := d.Fragment(st); len(fragment) <= keeper.MaxAddress {
		d.url = link.URL(pageURL(), fragment)
		d.qr, _ = share.QR(d.url)
		st.Embed = true
		d.embedURL = link.URL(pageURL(), link.Encode(st))
	}
}

func (d *shareDialog) copying(content string, news solver.Text) func() {
	return func() {
		d.copyText(content, func(err error) {
			d.report(news, err)
			d.render()
		})
	}
}

func (d *shareDialog) copyLink() {
	d.copying(d.url, t("Link copied.", "링크를 복사했습니다."))()
}

// changed follows a change to what is shared, which outdates the copied link.
func (d *shareDialog) changed() {
	d.feedback = feedback{}
	d.prepare()
}

func (d *shareDialog) Render() app.UI {
	tab := func(id string, part shareTab, label string) app.UI {
		return d.tabButton(id, label, d.part == part, func() { d.part, d.feedback = part, feedback{} })
	}
	title := d.on(el("input").Attr("value", d.initial).Attr("maxlength", link.MaxTitle).Attr("autocomplete", "off"), "input", "title", func(e app.Event) {
		d.do(editor.SetTitle(link.PlainText(valueOf(e))))
		d.changed()
	})
	challenge := d.on(el("input").Attr("type", "checkbox").Attr("checked", d.challenge), "change", "as-challenge", func(app.Event) {
		d.challenge = !d.challenge
		d.changed()
	})
	return d.modal("share", d.t("Share", "공유"),
		d.showFeedback(d.feedback, nil),
		labelled(d.t("Title (optional)", "제목 (선택)"), title),
		el("label.check", challenge, words("span", d.t("As a challenge, with the answer hidden", "답을 가린 도전 문제로 보내기"))),
		el("div.tabs",
			tab("share-link", linkTab, d.t("Link", "링크")),
			tab("share-blog", blogTab, d.t("Image and blog", "이미지·블로그")),
			tab("share-text", textTab, d.t("Code and file", "코드·파일")),
		).Attr("role", "tablist").Attr("aria-label", d.t("Ways to share", "공유 방법")),
		el("div.share-part", [...]func() app.UI{linkTab: d.linkPart, blogTab: d.blogPart, textTab: d.textPart}[d.part]()),
	)
}

// snippet is a line of text with a button that copies it.
func (d *shareDialog) snippet(id, label, content string, copyIt func()) node {
	field := d.on(el("input.code").Attr("readonly", true).Attr("value", content), "focus", id, func(e app.Event) { e.Get("target").Call("select") })
	return el("div.snippet", labelled(label, field), d.button("copy-"+id, "copy", d.t("Copy", "복사"), copyIt).Attr("autofocus", id == "link"))
}

func (d *shareDialog) lengthWarning() app.UI {
	warning := t("This link has %s characters. Chat apps and blogs may cut links past 2,000; the board file is safer.",
		"링크가 %s자입니다. 2,000자가 넘으면 메신저나 블로그에서 잘릴 수 있으니 보드 파일이 더 안전합니다.").With(text.Grouped(uint64(len(d.url))))
	if d.url == "" {
		warning = t("This board is too large for a link. Send the board file instead.", "보드가 너무 커서 링크에 담을 수 없습니다. 보드 파일로 보내세요.")
	}
	return when(d.url == "" || len(d.url) > share.LongLink, el("div.card.inline.warn",
		words("p", d.say(warning)), d.button("board-file", "import", d.t("Board file", "보드 파일"), d.downloadBoardFile)))
}

func (d *shareDialog) linkPart() app.UI {
	return el("div.group",
		when(d.url != "", d.snippet("link", d.t("The link holds the whole board", "링크 안에 보드 전체가 들어 있습니다"), d.url, d.copyLink)),
		d.lengthWarning(),
		when(d.qr != "", el("div.qr", app.Raw(d.qr)).Attr("role", "img").Attr("aria-label", d.t("QR code of the link", "링크의 QR 코드"))),
	)
}

func (s *session) fileName(extension string) string {
	return share.FileName(s.Title, "pathpad-"+s.Board.Puzzle.ID, extension)
}

func (d *shareDialog) blogPart() app.UI {
	if d.preview == "" {
		d.Do(editor.Finish)
		if d.picture = d.Scene(); d.challenge {
			d.picture, _ = editor.SceneOf(link.State{Board: d.Board.Clone(), Title: d.Title, Play: true}) // the editor's board is valid
		}
		d.preview = paint.SVG(d.picture, d.Options)
	}
	name := d.Title
	if name == "" {
		name = "Pathpad: " + d.say(d.Board.Puzzle.Name)
	}
	markdown, iframe := share.Markdown(name, d.fileName(".png"), d.url), share.Iframe(name, d.embedURL)
	return el("div.group",
		el("div.image-row", el("div.picture", app.Raw(d.preview)), el("div.group",
			d.button("png", "import", "PNG", d.downloadPNG),
			d.button("svg", "import", "SVG", func() { downloadText(d.fileName(".svg"), "image/svg+xml", d.preview) }))),
		when(d.url != "", d.snippet("markdown", d.t("Markdown: upload the PNG, then put in its address", "마크다운: PNG를 올린 뒤 이미지 주소를 바꾸세요"), markdown,
			d.copying(markdown, t("Markdown copied.", "마크다운을 복사했습니다.")))),
		when(d.url != "", d.snippet("iframe", d.t("An editable board in your page", "내 페이지에 넣는 편집 가능한 보드"), iframe,
			d.copying(iframe, t("Iframe copied.", "iframe 코드를 복사했습니다.")))),
		d.lengthWarning(),
	)
}

func (d *shareDialog) downloadPNG() {
	const density = 2
	sheet := paint.NewSheet(d.picture, d.Options)
	surface := newCanvas(document.Call("createElement", "canvas"))
	surface.begin(sheet.Width, sheet.Height, density)
	sheet.Draw(surface)
	surface.element.Call("toBlob", oneShot(func(blob js.Value) {
		if !blob.Truthy() {
			d.report(solver.Text{}, text.Fail(t("The browser could not make a PNG this large. Try SVG.", "브라우저가 이 크기의 PNG를 만들지 못했습니다. SVG를 써 보세요.")))
			d.render()
			return
		}
		download(d.fileName(".png"), blob)
	}))
}
