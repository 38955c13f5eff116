//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type tab int

const (
	boardTab tab = iota
	explainTab
	playTab
	debugTab
)

// panel holds the notes and the tabs under the answer.
type panel struct {
	app.Compo
	*session
	Tick int
}

func (p *panel) Render() app.UI {
	var tabs []app.UI
	for i, name := range [...]solver.Text{
		boardTab: t("Board", "보드"), explainTab: t("Explain", "풀이"), playTab: t("Play", "도전"), debugTab: t("Debug", "디버그"),
	} {
		id := "tab-" + strconv.Itoa(i)
		tabs = append(tabs, p.tabButton(id, p.say(name), p.tab == tab(i), func() { p.tab = tab(i) }).Attr("id", id))
	}
	return el("div.panel",
		&notes{session: p.session, Tick: p.Tick},
		el("div.tabs", tabs...).Attr("role", "tablist").Attr("aria-label", p.t("Panel", "패널")),
		el("div.tab-body", p.body()).Attr("role", "tabpanel").Attr("aria-labelledby", "tab-"+strconv.Itoa(int(p.tab))),
		when(p.Draft.Shared, el("div.visiting.inline",
			words("p.note", p.t("Your own draft is kept.", "내 초안은 그대로 있습니다.")),
			p.button("return", "", p.t("Back to my draft", "내 초안으로"), func() {
				p.Return()
				p.settle()
			}))),
	)
}

func (p *panel) body() app.UI {
	switch {
	case p.tab == playTab:
		return &playPanel{session: p.session, Tick: p.Tick}
	case p.Play != nil:
		return el("div", el("section.group",
			words("p.note", p.t("The board is locked during a challenge.", "도전 중에는 보드를 바꾸거나 풀이를 볼 수 없습니다.")), el("div.row", p.leaveButton()),
		), p.rules())
	case p.tab == explainTab:
		return &explainPanel{session: p.session, Tick: p.Tick}
	case p.tab == debugTab:
		return &debugPanel{session: p.session, Tick: p.Tick}
	}
	return &boardPanel{session: p.session, Tick: p.Tick}
}

func (s *session) list(spec string, items []solver.Text) node {
	var lines []app.UI
	for _, item := range items {
		lines = append(lines, words("li", s.say(text.Sentence(item))))
	}
	return el(spec, lines...)
}

func (s *session) rules() node {
	p := s.Board.Puzzle
	return section(s.t("Rules", "규칙"), s.list("ul.rules", p.Rules), outLink("a", p.URL, s.say(p.Source)))
}
