//go:build js && wasm

// Package ui is the page: go-app components around the editor, and the only
// code that touches the DOM.
//
// A component's exported fields are what it shows, as plain values: go-app
// renders it again when one of them differs. Its unexported fields are the
// actions that it may take. go-app keeps those of the first render, so they
// belong to things that last as long as the page.
package ui

import (
	"runtime"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote"
)

// page is the root component. It owns the parts that last, and hands each
// component its share of them.
type page struct {
	app.Compo

	desk      *desk
	looks     *looks
	layout    *layout
	screen    *screen
	canvas    *boardCanvas
	fields    *numberFields
	dialogs   *dialogs
	clipboard *clipboard
	saver     *saver
	speaker   *speaker
	tester    *debugging.Tester
	output    *debugging.Output
	table     *debugging.Table
	codeBox   *codeBox
	printer   *printer

	messageTimer *messageTimer
}

// Run starts the page, and never returns.
func Run() {
	defer runtime.KeepAlive(calmCollector())
	// go-app asks for the root again at each change of address, and keeps the first.
	first := newPage()
	root := func() app.Composer {
		if first.Mounted() {
			return &page{}
		}
		return first
	}
	// The site may lie under any path. A route by pattern would bring package regexp into the wasm.
	app.Route(app.Window().URL().Path, root)
	app.RunWhenOnBrowser()
}

func newPage() *page {
	p := &page{layout: &layout{}, screen: pageScreen, clipboard: &clipboard{}, speaker: &speaker{}}
	p.desk = newDesk(p.show, p.screen.render)
	p.layout.moved = p.desk.settle
	p.looks = newLooks(p.desk)
	p.canvas = &boardCanvas{desk: p.desk, looks: p.looks, scene: p.scene}
	p.fields = &numberFields{desk: p.desk}
	p.saver = &saver{clipboard: p.clipboard, screen: p.screen}
	p.dialogs = &dialogs{desk: p.desk, closed: p.saver.forget}
	p.printer = &printer{desk: p.desk, looks: p.looks}
	p.messageTimer = &messageTimer{changed: p.show, arrived: p.revealMessages}
	p.output = debugging.NewOutput(p.desk.editor, remote.Diagnose, p.screen.render)
	p.tester = debugging.NewTester(p.desk.editor, p.desk.store,
		debugging.Sandbox{Try: remote.Try, Hunt: remote.Hunt},
		debugging.Listener{Progressed: p.screen.render, Ended: p.showOutcome, Covered: p.dialogs.isOpen})
	p.table = debugging.NewTable(p.desk.editor, remote.Compare, p.desk.settle)
	p.codeBox = &codeBox{desk: p.desk, tester: p.tester}
	p.layout.follow(p.desk.editor, p.output)
	return p
}

func (p *page) OnMount(ctx app.Context) {
	p.screen.ctx = &ctx
	p.canvas.mount()
	p.fields.listen()
	p.looks.listen()
	p.desk.listen(p.dialogs.close, p.dialogs.storageChanged)
	p.printer.listen()
	guardDoubleClicks()
	p.keyboard().listen()
	p.arrivals().listen()
	p.copier().listen(p.dialogs.isOpen)
	listenFor(window, "pathpad-update", p.screen.render)
	p.desk.settle()
}

// show brings the page up to the editor: the answer and the hooks at once, the
// picture in the next frame, and the rest when go-app renders.
func (p *page) show() {
	if p.screen.ctx == nil {
		return
	}
	p.layout.follow(p.desk.editor, p.output)
	p.messageTimer.follow(p.desk.editor)
	showAnswer(p.desk.editor, p.looks.language())
	p.canvas.redraw()
	p.screen.renderAfterPaint(p.desk.editor)
}

// scene is the editor's, with the culprit that the Debug tab is telling of.
func (p *page) scene() paint.Scene {
	e := p.desk.editor
	scene := e.Scene()
	switch {
	case p.layout.shows(codeSection):
		debugging.Mark(e, &scene, p.tester.Culprit())
	case p.layout.shows(outputSection):
		debugging.Mark(e, &scene, p.table.Comparison().Culprit)
	}
	return scene
}

// revealMessages serves a phone, where they can lie below the fold. An embed would scroll its host.
func (p *page) revealMessages() {
	if p.screen.revealNext == "" && !p.desk.editor.Embed {
		p.screen.revealNext = "messages"
	}
}

func (p *page) openCode() {
	p.layout.tab, p.layout.section = debugTab, codeSection
	p.screen.revealNext = "hunt"
	p.desk.do(editor.StopBeside) // which has the panel's place
}

func (p *page) offerAsCode(content string) []editor.Offer {
	if p.desk.editor.Embed {
		return nil
	}
	return p.tester.OfferAsCode(content, func(code string) {
		// Later, since an offer is taken in the middle of an action.
		p.screen.ctx.Dispatch(func(app.Context) {
			p.codeBox.replace(code)
			p.openCode()
		})
	})
}

func (p *page) showOutcome() {
	p.screen.revealNext = "outcome"
	if p.tester.Culprit() != nil {
		p.screen.revealNext = "marked-line" // and no more, so that the code stays in sight
	}
	p.desk.settle()
}

func (p *page) Render() app.UI {
	e, language := p.desk.editor, p.looks.language()
	p.screen.beginRender(p.rendered)
	scene := p.scene()
	header, lead, toolbar, panel, links := nothing(), nothing(), nothing(), nothing(), nothing()
	switch {
	case e.Embed:
	case e.Play != nil:
		header, lead = p.gameHeader(), newBrief(e, language)
	default:
		header, lead, links = p.header(), &intro{Language: language, testCode: p.openCode}, &siteLinks{Language: language}
		toolbar, panel = p.toolbar(), p.panel(&scene)
	}
	if e.IsBeside() {
		panel = newBesidePanel(e, language, p.desk.do)
	}
	stage := el("section.stage",
		toolbar,
		newPalette(e, p.looks.Options, p.desk.do),
		el("div.canvas-area", &board{Language: language, Rows: e.Board.Rows, Cols: e.Board.Cols}).Attr("data-id", "canvas-area"),
		newNumberPad(e, language, p.desk.do),
	).Attr("aria-label", language.t("Editor", "편집기"))
	return el("div.app",
		header,
		el("main.workspace", lead, newAnswer(p.desk, language), stage, p.bar(), p.footer(&scene), panel, links),
		p.unsavedBoards(),
		liveRegions(),
		words("div.drop-cover", language.t("Drop to import", "여기에 놓으면 가져옵니다")).Attr("aria-hidden", true),
		p.dialogs.view(p.looks.Options),
	).Attr("data-screen", screenName(e)).
		Attr("data-dropping", p.layout.dropping).Attr("data-coding", p.layout.shows(codeSection))
}

// screenName tells the style sheet which of the three layouts to use.
func screenName(e *editor.Editor) string {
	switch {
	case e.Embed:
		return "embed"
	case e.Play != nil:
		return "game"
	}
	return "editor"
}

// bar holds the controls under the board, where a phone and an embed see both at once.
func (p *page) bar() app.UI {
	e, language := p.desk.editor, p.looks.language()
	switch {
	case e.Play != nil:
		return p.playBar()
	case e.Lens == editor.StepsLens:
		return newStepper(e, language, p.desk.do)
	case e.Lens == editor.TiesLens:
		return newTiesBar(e, language, p.desk.do)
	case e.Mistake != nil:
		return &mistakeBar{Language: language, Name: e.Mistake.Name, do: p.desk.do, screen: p.screen}
	}
	return nothing()
}

// rendered does what go-app's elements cannot say, once they are in place.
func (p *page) rendered() {
	e, language := p.desk.editor, p.looks.language()
	showAnswer(e, language)
	p.fields.showValues()
	showChoices()
	placeSlider()
	p.codeBox.show(language)
	p.layout.enter(screenName(e))
	p.dialogs.showModal(func() { p.screen.placeFocus(p.focusFallback) })
	p.speaker.speak(e, language)
	title := "Pathpad · " + language.say(e.Board.Puzzle.Name)
	if e.Title != "" {
		title = e.Title + " · Pathpad"
	}
	document.Set("title", title)
}

// focusFallback takes the focus from a control that has gone away.
func (p *page) focusFallback() {
	if p.dialogs.isOpen() {
		byID("close-dialog").Call("focus")
		return
	}
	p.canvas.focus()
}
