//go:build js && wasm

package ui

import (
	"sync"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type shareTab int

const (
	linkTab shareTab = iota
	blogTab
	textTab
	printTab
)

type shareDialog struct {
	Language
	frame     modalFrame
	desk      *desk
	clipboard *clipboard
	saver     *saver
	printer   *printer

	part      shareTab
	challenge bool
	// initialTitle is the title field's first text. From then on it keeps its own.
	initialTitle string
	// url and embedURL are empty for a board too large for an address.
	url, qr    string
	embedURL   func() string
	picture    sharedPicture
	export     sharedText
	savingFile bool

	// copyAgain renews what this dialog last put on the clipboard, if anything.
	copyAgain func()
	news      solver.Text
	err       error
}

// snippet is something to copy, whose content follows the title and the challenge box.
type snippet struct {
	content func() string
	news    solver.Text
}

func (p *page) openShare() { p.showShare(false) }

func (p *page) shareChallenge() { p.showShare(true) }

// showShare also copies the link, since that is what most people come for.
func (p *page) showShare(challenge bool) {
	d := &shareDialog{
		Language: p.looks.language(), frame: p.dialogs.frame("share", "share"), desk: p.desk, clipboard: p.clipboard, saver: p.saver,
		printer: p.printer, challenge: challenge, initialTitle: p.desk.editor.SharedTitle(),
	}
	p.dialogs.open(d)
	p.desk.keeper.Flush()
	d.prepare()
	if d.url != "" {
		d.copy(d.link())
	}
}

func (d *shareDialog) prepare() {
	st := d.desk.editor.State()
	if d.challenge {
		st = d.desk.editor.AsChallenge()
	}
	d.url, d.qr, d.embedURL = "", "", func() string { return "" }
	d.discard()
	if fragment := d.desk.keeper.AddressFragment(st); fragment != "" {
		d.url = link.URL(pageURL(), fragment)
		d.qr, _ = share.QR(d.url)
		st.Embed = true
		d.embedURL = sync.OnceValue(func() string { return link.URL(pageURL(), link.Encode(st)) })
	}
}

// discard lets go of the pictures and the text, and ends their workers.
func (d *shareDialog) discard() {
	d.picture.discard()
	d.export.discard()
}

// changed follows a change to what is shared. What was copied is copied again,
// or the clipboard would keep a link that shows a challenge's answer.
func (d *shareDialog) changed() {
	d.news, d.err = solver.Text{}, nil
	d.prepare()
	if d.copyAgain != nil {
		d.copyAgain()
	}
}

func (d *shareDialog) copy(s snippet) {
	d.copyAgain = func() { d.copy(s) }
	content := s.content()
	if content == "" { // a link that has grown too long
		return
	}
	d.clipboard.write(content, func(err error) {
		d.news, d.err = s.news, err
		d.desk.render()
	})
}

func (d *shareDialog) link() snippet {
	return snippet{func() string { return d.url }, t("Link copied.", "링크를 복사했습니다.")}
}

func (d *shareDialog) view(o paint.Options) app.UI {
	d.Language = languageOf(o)
	tab := func(id string, part shareTab, label string) app.UI {
		return tabButton(id, label, d.part == part, func() {
			d.part, d.news, d.err = part, solver.Text{}, nil
			d.saver.forget()
		})
	}
	title := el("input").Attr("value", d.initialTitle).Attr("maxlength", link.MaxTitle).Attr("autocomplete", "off")
	setTitle := func(e app.Event) {
		d.desk.do(editor.SetSharedTitle(link.PlainText(valueOf(e))))
		d.changed()
	}
	setChallenge := func(challenge bool) {
		d.challenge = challenge
		d.changed()
	}
	return d.frame.around(d.Language, d.t("Share", "공유"),
		feedback(d.Language, d.news, d.err, nothing()),
		labelled(d.t("Title (optional)", "제목 (선택)"), on(title, "input", "title", setTitle)),
		checkbox("as-challenge", d.t("As a challenge, with the answer hidden", "답을 가린 도전 문제로 보내기"), d.challenge, setChallenge),
		el("div.tabs",
			tab("share-link", linkTab, d.t("Link", "링크")),
			tab("share-blog", blogTab, d.t("Image and blog", "이미지·블로그")),
			tab("share-text", textTab, d.t("Code and file", "코드·파일")),
			tab("share-print", printTab, d.t("Print", "인쇄")),
		).Attr("role", "tablist").Attr("aria-label", d.t("Ways to share", "공유 방법")),
		el("div.share-part", d.partView(o)),
		d.saver.otherWays(d.Language),
	)
}

func (d *shareDialog) partView(o paint.Options) app.UI {
	switch d.part {
	case blogTab:
		return d.blogPart(o)
	case textTab:
		return d.textPart()
	case printTab:
		return d.printPart()
	default:
		return d.linkPart()
	}
}

// snippetRow is a line of text with a button that copies it.
func (d *shareDialog) snippetRow(id, label string, s snippet) app.UI {
	if d.url == "" {
		return nothing()
	}
	const longestShown = 20_000 // laying out a longer link takes the browser several frames
	shown := d.t("Too long to show. Use Copy.", "너무 길어 표시하지 않습니다. 복사 버튼을 누르세요.")
	if len(d.url) <= longestShown {
		shown = s.content()
	}
	field := el("input.code").Attr("readonly", true).Attr("value", shown)
	return el("div.snippet",
		labelled(label, on(field, "focus", id, func(e app.Event) { e.Get("target").Call("select") })),
		button("copy-"+id, "copy", d.t("Copy", "복사"), func() { d.copy(s) }).Attr("autofocus", id == "link"))
}

func (d *shareDialog) lengthWarning() app.UI {
	warning := t("This link has %s characters. Chat apps and blogs may cut links past 2,000; a file is safer.",
		"링크가 %s자입니다. 2,000자가 넘으면 메신저나 블로그에서 잘릴 수 있으니 파일이 더 안전합니다.").With(text.Grouped(uint64(len(d.url))))
	if d.url == "" {
		warning = t("This board is too large for a link. Send the board file instead.", "보드가 너무 커서 링크에 담을 수 없습니다. 보드 파일로 보내세요.")
	}
	return when(d.url == "" || len(d.url) > share.LongLink, el("div.card.inline.warn",
		words("p", d.say(warning)), d.fileButton()))
}

func (d *shareDialog) fileButton() app.UI {
	e := d.desk.editor
	if e.Set() == nil {
		return button("board-file", "import", d.t("Board file", "보드 파일"), d.saveBoardFile)
	}
	// A file that holds only a link opens as that link.
	save := func() {
		d.saver.saveText(share.FileName(e.SharedTitle(), "pathpad-set", boardFileExtension), anyFile, d.url+"\n")
	}
	return button("set-file", "import", d.t("Save as a file", "파일로 저장"), save)
}

// send opens the phone's share sheet. Closing that rejects the promise, and is no fault.
func (d *shareDialog) send() {
	data := map[string]any{"title": d.caption(), "url": d.url}
	eventloop.Await(func() js.Value { return window.Get("navigator").Call("share", data) }, func(js.Value, string) {})
}

func (d *shareDialog) linkPart() app.UI {
	set, label := d.desk.editor.Set(), t("The link holds the whole board", "링크 안에 보드 전체가 들어 있습니다")
	if set != nil {
		label = t("The link holds all %d boards", "링크 안에 보드 %d개가 모두 들어 있습니다").With(len(set.Members))
	}
	canSend := d.url != "" && window.Get("navigator").Get("share").Truthy()
	return el("div.group",
		d.snippetRow("link", d.say(label), d.link()),
		when(canSend, button("send-link", "send", d.t("Send to an app", "앱으로 보내기"), d.send)),
		when(set != nil && len(d.url) <= share.LongLink, d.fileButton()),
		d.lengthWarning(),
		when(d.qr != "", el("div.qr", app.Raw(d.qr)).Attr("role", "img").Attr("aria-label", d.t("QR code of the link", "링크의 QR 코드"))),
	)
}
