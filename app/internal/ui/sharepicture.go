//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/app/internal/text"
)

var errNoImageCopying = text.Fail(t("The browser did not allow copying the image. Save it as PNG instead.",
	"브라우저가 이미지 복사를 허용하지 않았습니다. PNG로 저장하세요."))

// motion is what moves in a shared picture.
type motion int

const (
	noMotion motion = iota
	routeMotion
	searchMotion
)

// sharedPicture is the board as the Share dialog would save it. Its files are made when first asked for.
type sharedPicture struct {
	motion motion
	looks  paint.Options

	// small is nil for a board that only a worker may draw.
	small         *smallPicture
	png, svg, gif *madeFile
}

type smallPicture struct {
	scene paint.Scene
	svg   string
}

// discard lets go of all that was made, since it no longer shows what is shared.
func (p *sharedPicture) discard() {
	p.png.discard()
	p.svg.discard()
	p.gif.discard()
	p.small, p.png, p.svg, p.gif = nil, nil, nil, nil
}

func (p *sharedPicture) choose(m motion) {
	if m != p.motion {
		p.gif.discard()
		p.motion, p.gif = m, nil
	}
}

func (d *shareDialog) pictureState() link.State {
	if d.challenge {
		return d.desk.editor.AsChallenge()
	}
	return d.desk.editor.PictureState()
}

// hidesAnswer reports whether the picture must keep the answer to itself, which no GIF can.
func (d *shareDialog) hidesAnswer() bool { return d.challenge || d.desk.editor.Hidden() }

// smallPicture is nil unless the page can draw the board within a frame.
func (d *shareDialog) smallPicture() *smallPicture {
	p, e := &d.picture, d.desk.editor
	if p.small != nil || !editor.QuickToDraw(d.pictureState()) {
		return p.small
	}
	var scene paint.Scene
	if d.challenge {
		scene, _ = editor.SceneOf(e.AsChallenge()) // the editor's board is valid
	} else {
		e.Do(editor.Finish)
		scene = e.Scene()
	}
	p.small = &smallPicture{scene, paint.SVG(scene, p.looks)}
	return p.small
}

func (d *shareDialog) png() *madeFile {
	p := &d.picture
	if p.png != nil {
		return p.png
	}
	if small := d.smallPicture(); small != nil {
		p.png = makePNG(small.scene, p.looks)
	} else {
		p.png = makeInWorker(wire.PNG, d.pictureState(), p.looks, d.desk.render)
	}
	return p.png
}

func (d *shareDialog) gif() *madeFile {
	p := &d.picture
	if p.gif == nil {
		st := d.desk.editor.AnimatedState(p.motion == searchMotion)
		p.gif = makeInWorker(wire.GIF, st, p.looks, d.desk.render)
	}
	return p.gif
}

func (d *shareDialog) fail(err error) {
	d.err = err
	d.desk.render()
}

func (d *shareDialog) saveFile(file *madeFile, extension string) {
	name := fileName(d.desk.editor.Doc, extension)
	file.whenMade(func(blob js.Value) {
		d.saver.saveBlob(name, blob)
		d.desk.render()
	}, d.fail)
}

func (d *shareDialog) saveSVG() {
	p := &d.picture
	if small := d.smallPicture(); small != nil {
		d.saver.saveText(fileName(d.desk.editor.Doc, ".svg"), "image/svg+xml", small.svg)
		return
	}
	if p.svg == nil {
		p.svg = makeInWorker(wire.SVG, d.pictureState(), p.looks, d.desk.render)
	}
	d.saveFile(p.svg, ".svg")
}

func (d *shareDialog) sendFile(file *madeFile, extension string) {
	name := fileName(d.desk.editor.Doc, extension)
	file.whenMade(func(blob js.Value) { sendFile(newFile(name, blob, blob.Get("type").String())) }, d.fail)
}

func (d *shareDialog) copyImage() {
	d.copyAgain = d.copyImage
	d.clipboard.writeFile(pngType, d.png(), func(copied bool) {
		d.news, d.err = t("Image copied.", "이미지를 복사했습니다."), nil
		if !copied {
			d.err = errNoImageCopying
		}
		d.desk.render()
	})
}
