//go:build js && wasm

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// palette offers the tiles that the board's cells can hold.
type palette struct {
	app.Compo
	Options paint.Options
	Tiles   []solver.Tile
	// Painted is the value of the tile that a click lays down, or -1.
	Painted int

	do doer
}

func newPalette(e *editor.Editor, o paint.Options, do doer) app.UI {
	p := &palette{Options: o, Tiles: e.Palette(), Painted: -1, do: do}
	if i := slices.IndexFunc(p.Tiles, e.PaintsTile); i >= 0 {
		p.Painted = p.Tiles[i].Value
	}
	return when(len(p.Tiles) > 0 && e.Play == nil && !e.Embed, p)
}

func (p *palette) Render() app.UI {
	const mostNamed = 3
	l := languageOf(p.Options)
	var buttons []app.UI
	for _, tile := range p.Tiles {
		name := l.say(text.Capital(tile.Name))
		face := el("button.icon-button", app.Raw(paint.TileIcon(tile, p.Options)), when(len(p.Tiles) <= mostNamed, words("span", name)))
		buttons = append(buttons, clickable(face, "tile-"+strconv.Itoa(tile.Value), p.do.later(editor.PickTile(tile))).
			Attr("aria-label", name).Attr("title", name).Attr("aria-pressed", tile.Value == p.Painted))
	}
	return el("div.palette", buttons...).Attr("role", "group").Attr("aria-label", l.t("Tiles to paint", "칠할 타일"))
}
