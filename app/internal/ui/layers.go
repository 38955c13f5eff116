//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// mostListed is how many lanes a panel lists. A slider goes through any more.
const mostListed = 13

// laneNames names the first of a board's lanes.
func laneNames(lanes solver.Lanes) (names []solver.Text) {
	for i := range min(lanes.Len(), mostListed) {
		names = append(names, laneName(lanes, i))
	}
	return names
}

func laneName(lanes solver.Lanes, lane int) solver.Text {
	if lane < 0 {
		return t("start", "출발")
	}
	named := lanes.At(lane)
	if named.Tag != "" {
		return t("%s [%s]", "%s [%s]").With(named.Name, text.Sign(named))
	}
	return t("%s %s", "%s %s").With(text.Sign(named), named.Name)
}

// laneList says what a state holds beside its cell.
func laneList(l Language, lanes solver.Lanes) app.UI {
	var items []app.UI
	for _, name := range laneNames(lanes) {
		items = append(items, words("li", l.say(name)))
	}
	more := lanes.Len() - len(items)
	return section(l.t("What each cell keeps", "칸마다 기록하는 값"), el("ul.lanes", items...), andMore(l, more))
}

func andMore(l Language, more int) app.UI {
	return when(more > 0, words("p.note", l.say(t("and %d more", "외 %d개").With(more))))
}

// costsDetails picks the layer of the table to show.
type costsDetails struct {
	app.Compo
	Language
	Count, Layer int
	// Names holds those of all lanes where they are few, and otherwise that of the layer.
	Names []solver.Text

	do        doer
	copyTable func()
}

var allLayers = t("All layers", "모든 층")

func (p *page) costsDetails() *costsDetails {
	e := p.desk.editor
	lanes := e.Lanes()
	c := &costsDetails{Language: p.looks.language(), Count: lanes.Len(), Layer: e.Layer, do: p.desk.do, copyTable: p.copyTable}
	switch {
	case lanes.Len() <= mostListed:
		c.Names = laneNames(lanes)
	case e.Layer > 0:
		c.Names = []solver.Text{laneName(lanes, e.Layer-1)}
	default:
		c.Names = []solver.Text{allLayers}
	}
	return c
}

func (c *costsDetails) Render() app.UI {
	return el("div",
		when(c.Count > 1, section(c.say(t("Layers: each cell keeps %d values", "층: 칸마다 값 %d개를 기록합니다").With(c.Count)), c.layers(),
			words("p.note", c.t(
				"Where a cell has room for one number, it shows the least of these. A hollow mark says that the best route comes through at another.",
				"칸에 숫자가 하나만 보일 때는 이 중 가장 작은 값입니다. 속이 빈 표시는 최적 경로가 다른 값으로 그 칸을 지난다는 뜻입니다.")))),
		el("section.group", button("copy-table", "copy", c.t("Copy the table as text", "표를 텍스트로 복사"), c.copyTable)),
	)
}

func (c *costsDetails) layers() app.UI {
	if c.Count > mostListed {
		return c.slider()
	}
	var chips []app.UI
	for layer, name := range append([]solver.Text{allLayers}, c.Names...) {
		chips = append(chips, choice("layer-"+strconv.Itoa(layer), c.say(name), layer == c.Layer, c.do.later(editor.ShowLayer(layer))))
	}
	return el("div.chips", chips...)
}

func (c *costsDetails) slider() app.UI {
	name := c.say(c.Names[0])
	slider := el("input.slider").Attr("type", "range").Attr("max", c.Count).Attr("data-place", c.Layer).
		Attr("aria-label", c.t("Layer", "층")).Attr("aria-valuetext", name)
	return el("div.group",
		el("div.bar-row",
			iconButton("layer-previous", "previous", c.t("Previous layer ([)", "이전 층 ([)"), c.do.later(editor.Advance(-1))),
			on(slider, "input", "layer", func(e app.Event) { c.do(editor.ShowLayer(numberIn(e))) }),
			iconButton("layer-next", "next", c.t("Next layer (])", "다음 층 (])"), c.do.later(editor.Advance(1)))),
		words("strong", name).Attr("data-id", "layer-name"))
}
