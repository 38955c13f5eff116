//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
)

// footer holds the legend and the zoom controls.
type footer struct {
	app.Compo
	*session
	Tick int
}

func (f *footer) Render() app.UI {
	var keys []app.UI
	for _, key := range paint.Legend(&f.scene) {
		keys = append(keys, el("li", app.Raw(key.SVG(f.Options)), words("span", f.say(key.Name))))
	}
	// An embed keeps to the board, unless a view needs its legend.
	shown := !f.Embed || f.Lens != editor.RouteLens || f.Mistake != nil
	return el("div.footer",
		el("ul.legend", keys...).Attr("aria-label", f.t("Legend", "범례")),
		when(!f.Embed, el("div.zoom",
			el("span.position"),
			f.iconButton("go-to", "target", f.t("Go to a cell (J)", "칸으로 이동 (J)"), f.openGoTo),
			f.iconButton("zoom-out", "minus", f.t("Zoom out (−)", "축소 (−)"), f.doing(editor.Zoom(1/editor.ZoomStep))).Attr("class", "wide-only"),
			f.iconButton("zoom-in", "plus", f.t("Zoom in (+)", "확대 (+)"), f.doing(editor.Zoom(editor.ZoomStep))).Attr("class", "wide-only"),
			f.iconButton("fit", "fit", f.t("Fit the board (Z)", "화면에 맞추기 (Z)"), f.doing(editor.Fit)),
		)),
	).Attr("hidden", !shown)
}
