//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

var tabNames = [...]solver.Text{
	boardTab: t("Board", "보드"), explainTab: t("Explain", "풀이"), playTab: t("Play", "도전"), debugTab: t("Debug", "디버그"),
}

func (n tab) id() string { return "tab-" + strconv.Itoa(int(n)) }

// panel holds the notes and the tabs under the answer.
func (p *page) panel(scene *paint.Scene) app.UI {
	e, language := p.desk.editor, p.looks.language()
	back := nothing()
	if left := e.Left(); left != nil {
		back = &backBar{Language: language, Left: left.Name(), do: p.desk.do}
	}
	return el("div.panel",
		newNotes(p.desk, language),
		&panelTabs{Language: language, Shown: p.layout.tab, show: p.layout.setTab},
		el("div.tab-body", p.tabBody(scene)).Attr("role", "tabpanel").Attr("aria-labelledby", p.layout.tab.id()),
		back,
	)
}

func (p *page) tabBody(scene *paint.Scene) app.UI {
	e, language := p.desk.editor, p.looks.language()
	switch p.layout.tab {
	case playTab:
		return &playPanel{Language: language, do: p.desk.do, focusBoard: p.canvas.focus, shareChallenge: p.shareChallenge, makeSet: p.makeSet}
	case explainTab:
		return p.explainPanel(scene)
	case debugTab:
		return p.debugPanel()
	default:
		return el("div", p.rulesPanel(), newBoardPanel(e, language, p.desk.do, p.copier().judgeInput))
	}
}

type panelTabs struct {
	app.Compo
	Language
	Shown tab

	show func(tab)
}

func (p *panelTabs) Render() app.UI {
	var tabs []app.UI
	for i, name := range tabNames {
		this := tab(i)
		tabs = append(tabs, tabButton(this.id(), p.say(name), this == p.Shown, func() { p.show(this) }).Attr("id", this.id()))
	}
	return el("div.tabs", tabs...).Attr("role", "tablist").Attr("aria-label", p.t("Panel", "패널"))
}

// backBar leads back to the board that was left for this one.
type backBar struct {
	app.Compo
	Language
	Left solver.Text

	do doer
}

func (b *backBar) Render() app.UI {
	return el("div.visiting.inline",
		words("p.note", b.say(t("Back to %s", "돌아갈 보드: %s").With(b.Left))),
		button("return", "previous", b.t("Back", "돌아가기"), b.do.later(editor.Back)))
}
