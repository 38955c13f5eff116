//go:build js && wasm

package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/app/internal/text"
)

// sharedPicture is the board as the Share dialog would save it. It is zero until asked for.
type sharedPicture struct {
	scene paint.Scene
	svg   string
}

func (d *shareDialog) drawPicture(o paint.Options) {
	e := d.desk.editor
	if d.challenge {
		d.picture.scene, _ = editor.SceneOf(e.AsChallenge()) // the editor's board is valid
	} else {
		e.Do(editor.Finish)
		d.picture.scene = e.Scene()
	}
	d.picture.svg = paint.SVG(d.picture.scene, o)
}

func (d *shareDialog) caption() string {
	e := d.desk.editor
	return cmp.Or(e.Title, "Pathpad: "+d.say(e.Board.Puzzle.Name))
}

func (d *shareDialog) blogPart(o paint.Options) app.UI {
	if d.picture.svg == "" {
		d.drawPicture(o)
	}
	doc := d.desk.editor.Doc
	markdown := snippet{
		content: func() string { return share.Markdown(d.caption(), fileName(doc, ".png"), d.url) },
		news:    t("Markdown copied.", "마크다운을 복사했습니다."),
	}
	iframe := snippet{
		content: func() string { return share.Iframe(d.caption(), d.embedURL) },
		news:    t("Iframe copied.", "iframe 코드를 복사했습니다."),
	}
	return el("div.group",
		el("div.image-row", el("div.picture", app.Raw(d.picture.svg)), el("div.group",
			button("png", "import", "PNG", func() { d.savePNG(o) }),
			button("svg", "import", "SVG", func() { d.saver.saveText(fileName(doc, ".svg"), "image/svg+xml", d.picture.svg) }))),
		d.snippetRow("markdown", d.t("Markdown: upload the PNG, then put in its address", "마크다운: PNG를 올린 뒤 이미지 주소를 바꾸세요"), markdown),
		d.snippetRow("iframe", d.t("An editable board in your page", "내 페이지에 넣는 편집 가능한 보드"), iframe),
		d.lengthWarning(),
	)
}

func (d *shareDialog) savePNG(o paint.Options) {
	const density = 2
	sheet := paint.NewSheet(d.picture.scene, o)
	surface := newCanvas(document.Call("createElement", "canvas"))
	surface.begin(sheet.Width, sheet.Height, density)
	sheet.Draw(surface)
	d.saver.savePicture(fileName(d.desk.editor.Doc, ".png"), surface.element, func() {
		d.err = text.Fail(t("The browser could not make a PNG this large. Try SVG.", "브라우저가 이 크기의 PNG를 만들지 못했습니다. SVG를 써 보세요."))
	})
}
