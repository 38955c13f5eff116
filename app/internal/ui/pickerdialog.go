//go:build js && wasm

package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/catalog"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// pickerDialog finds a problem by its number, name, judge or idea.
type pickerDialog struct {
	Language
	frame    modalFrame
	shown    *solver.Puzzle
	switchTo func(*solver.Puzzle)

	render func()

	query    string
	pictures map[*solver.Puzzle]string
	// drawable counts the pictures that may still be drawn before a pause. The render that opens the dialog draws none.
	drawable int
	drawing  eventloop.Timer
}

// picturesARender keeps each render within a frame or two.
const picturesARender = 4

func (p *page) openPicker() {
	p.dialogs.open(&pickerDialog{
		frame: p.dialogs.frame("picker", "picker"), shown: rules.Tab(p.desk.editor.Board.Puzzle), switchTo: p.desk.switchTo,
		pictures: map[*solver.Puzzle]string{}, render: p.screen.render,
	})
}

func (d *pickerDialog) view(o paint.Options) app.UI {
	d.Language = languageOf(o)
	found := catalog.Search(d.query)
	var cards []app.UI
	for _, p := range found {
		cards = append(cards, el("li", d.card(p, o)))
	}
	field := el("input").Attr("type", "search").Attr("autocomplete", "off").Attr("aria-label", d.t("Search the problems", "문제 검색")).
		Attr("placeholder", d.t("Number, name, site or idea: 2206, keys, turns", "번호, 이름, 사이트, 유형: 2206, 열쇠, 회전")).
		Attr("autofocus", !onPhone()) // a phone's keyboard would cover the list
	count := t("Problems found: %d", "찾은 문제: %d개").With(len(found))
	return d.frame.around(d.Language, d.t("Problems", "문제 고르기"),
		form("form.search", "search-form", d.pickFirst, on(field, "input", "search", func(e app.Event) { d.query = valueOf(e) })),
		words("p.offscreen", d.say(count)).Attr("role", "status"),
		el("ul.problems", cards...),
		when(len(found) == 0, el("div.group",
			words("p", d.t("No problem matches. You can set its rules yourself.", "맞는 문제가 없습니다. 규칙을 직접 정해 볼 수 있습니다.")),
			el("div.row", button("pick-own", "", d.say(rules.Custom().Name), func() { d.pick(rules.Custom()) })))),
	)
}

func (d *pickerDialog) card(p *solver.Puzzle, o paint.Options) app.UI {
	face := el("button.problem", el("span.miniature", d.picture(p, o)), words("strong", d.say(p.Name)), words("small", d.source(p)))
	return clickable(face, "pick-"+p.ID, func() { d.pick(p) }).Attr("aria-current", p == d.shown)
}

// picture leaves to a later render what this one has no time for.
func (d *pickerDialog) picture(p *solver.Puzzle, o paint.Options) app.UI {
	if d.pictures[p] == "" {
		if d.drawable == 0 {
			d.drawing.Once(0, d.drawMore)
			return nothing()
		}
		d.drawable--
		scene, _ := editor.Sketch(link.State{Board: p.Examples[0].Board()})
		d.pictures[p] = paint.Miniature(scene, o)
	}
	return app.Raw(d.pictures[p])
}

func (d *pickerDialog) drawMore() {
	d.drawable = picturesARender
	d.render()
}

// source leaves out a title that only repeats the name.
func (d *pickerDialog) source(p *solver.Puzzle) string {
	source := d.say(cmp.Or(p.Source, t("Mix any rules", "규칙을 마음대로 조합")))
	number, repeats := strings.CutSuffix(strings.ToLower(source), strings.ToLower(d.say(p.Name)))
	number = strings.TrimRight(number, ", ")
	if repeats && strings.TrimRight(number, "0123456789") != number {
		return source[:len(number)]
	}
	return source
}

func (d *pickerDialog) pickFirst() {
	query := fieldValue("search")
	if found := catalog.Search(query); len(found) > 0 && strings.TrimSpace(query) != "" {
		d.pick(found[0])
	}
}

func (d *pickerDialog) pick(p *solver.Puzzle) {
	d.frame.close()
	d.switchTo(p)
}
