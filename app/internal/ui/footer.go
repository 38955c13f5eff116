//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// footer holds the legend or the messages, and the zoom controls.
func (p *page) footer(scene *paint.Scene) app.UI {
	e, language := p.desk.editor, p.looks.language()
	// An embed keeps to the board, unless a view needs its legend.
	bare := e.Embed && e.Lens == editor.RouteLens && e.Mistake == nil
	return el("div.footer",
		when(!bare, newLegend(scene, e.View.Size, p.looks.Options)),
		p.messages(),
		when(!e.Embed, &zoomControls{Language: language, do: p.desk.do, openGoTo: p.openGoTo}))
}

type legend struct {
	app.Compo
	Language
	Keys []legendKey
}

type legendKey struct {
	sample string
	name   solver.Text
}

func newLegend(scene *paint.Scene, cellSize float64, o paint.Options) *legend {
	l := &legend{Language: languageOf(o)}
	for _, key := range paint.Legend(scene, cellSize) {
		l.Keys = append(l.Keys, legendKey{key.SVG(o), key.Name})
	}
	return l
}

func (l *legend) Render() app.UI {
	var keys []app.UI
	for _, key := range l.Keys {
		keys = append(keys, el("li", app.Raw(key.sample), words("span", l.say(key.name))))
	}
	return el("ul.legend", keys...).Attr("aria-label", l.t("Legend", "범례"))
}

type zoomControls struct {
	app.Compo
	Language

	do       doer
	openGoTo func()
}

func (z *zoomControls) Render() app.UI {
	return el("div.zoom",
		el("span.position"),
		iconButton("go-to", "target", z.t("Go to a cell (J)", "칸으로 이동 (J)"), z.openGoTo),
		iconButton("zoom-out", "minus", z.t("Zoom out (−)", "축소 (−)"), z.do.later(editor.Zoom(1/editor.ZoomStep))),
		iconButton("zoom-in", "plus", z.t("Zoom in (+)", "확대 (+)"), z.do.later(editor.Zoom(editor.ZoomStep))),
		iconButton("fit", "fit", z.t("Fit the board (Z)", "화면에 맞추기 (Z)"), z.do.later(editor.Fit)))
}
