//go:build js && wasm

// Package ui is the page: go-app components around the editor, and the only
// code that touches the DOM.
package ui

import (
	"runtime"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// page is the root component. Each render hands its children a new Tick, which
// is what makes go-app render them again.
type page struct {
	app.Compo
	*session
	tick int
}

// Run starts the page, and never returns.
func Run() {
	defer runtime.KeepAlive(calmCollector())
	s := newSession()
	root := func() app.Composer { return &page{session: s} }
	app.Route("/", root)
	app.RouteWithRegexp(".*", root) // the site may lie under any path
	app.RunWhenOnBrowser()
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = &ctx
	p.listenToWindow()
	p.settle()
}

func (p *page) Render() app.UI {
	p.tick++
	s, tick := p.session, p.tick
	s.rendering, s.scene, s.focused = false, s.Scene(), document.Get("activeElement")
	stage := el("section.stage",
		when(!s.Embed, &toolbar{session: s, Tick: tick}),
		el("div.canvas-area", &board{session: s, Tick: tick}, &alert{session: s, Tick: tick}),
		when(s.Play != nil, &playBar{session: s, Tick: tick}),
		when(s.Play == nil, &lensBar{session: s, Tick: tick}),
		&numberPad{session: s, Tick: tick},
		&footer{session: s, Tick: tick},
	).Attr("aria-label", s.t("Editor", "편집기"))
	return el("div.app",
		when(!s.Embed, &header{session: s, Tick: tick}),
		el("main.workspace", &answer{session: s, Tick: tick}, stage, when(!s.Embed, &panel{session: s, Tick: tick})),
		&toast{session: s, Tick: tick},
		when(s.dialog != nil, s.renderDialog(tick)),
	).Attr("data-embed", s.Embed).Attr("data-dropping", s.dropping)
}
