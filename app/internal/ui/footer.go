//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// footer holds the legend and the zoom controls.
type footer struct {
	app.Compo
	Language
	Legend        []legendKey
	Embed, Hidden bool

	do       doer
	openGoTo func()
}

type legendKey struct {
	sample string
	name   solver.Text
}

func (p *page) footer(scene *paint.Scene) *footer {
	e := p.desk.editor
	f := &footer{Language: p.looks.language(), Embed: e.Embed, do: p.desk.do, openGoTo: p.openGoTo}
	// An embed keeps to the board, unless a view needs its legend.
	f.Hidden = e.Embed && e.Lens == editor.RouteLens && e.Mistake == nil
	for _, key := range paint.Legend(scene, e.View.Size) {
		f.Legend = append(f.Legend, legendKey{key.SVG(p.looks.Options), key.Name})
	}
	return f
}

func (f *footer) Render() app.UI {
	var keys []app.UI
	for _, key := range f.Legend {
		keys = append(keys, el("li", app.Raw(key.sample), words("span", f.say(key.name))))
	}
	return el("div.footer",
		el("ul.legend", keys...).Attr("aria-label", f.t("Legend", "범례")),
		when(!f.Embed, el("div.zoom",
			el("span.position"),
			iconButton("go-to", "target", f.t("Go to a cell (J)", "칸으로 이동 (J)"), f.openGoTo),
			iconButton("zoom-out", "minus", f.t("Zoom out (−)", "축소 (−)"), f.do.later(editor.Zoom(1/editor.ZoomStep))).Attr("class", "wide-only"),
			iconButton("zoom-in", "plus", f.t("Zoom in (+)", "확대 (+)"), f.do.later(editor.Zoom(editor.ZoomStep))).Attr("class", "wide-only"),
			iconButton("fit", "fit", f.t("Fit the board (Z)", "화면에 맞추기 (Z)"), f.do.later(editor.Fit)),
		)),
	).Attr("hidden", f.Hidden)
}
