//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

func (p *page) debugPanel() app.UI {
	e, language := p.desk.editor, p.looks.language()
	var body app.UI
	switch p.layout.section {
	case outputSection:
		body = el("div", newOutputPanel(e, language, p.output, p.desk.do), p.tablePanel())
	case codeSection:
		body = p.codeSection()
	case gallerySection:
		body = &gallery{Language: language, Puzzle: e.Board.Puzzle, Story: storyOf(e), do: p.desk.do, screen: p.screen}
	}
	return el("div", &sectionChoice{Language: language, Shown: p.layout.section, show: p.layout.setSection}, body)
}

type sectionChoice struct {
	app.Compo
	Language
	Shown debugSection

	show func(debugSection)
}

func (c *sectionChoice) Render() app.UI {
	option := func(id string, section debugSection, label string) app.UI {
		return choice(id, label, c.Shown == section, func() { c.show(section) })
	}
	return el("section.group", el("div.segments.thirds",
		option("debug-output", outputSection, c.t("My output", "내 출력")),
		option("debug-code", codeSection, c.t("My code", "내 코드")),
		option("debug-gallery", gallerySection, c.t("Mistakes", "흔한 실수"))))
}

// gallery opens each known mistake on a board where it goes wrong.
type gallery struct {
	app.Compo
	Language
	Puzzle *solver.Puzzle
	Story  story

	do     doer
	screen *screen
}

func (g *gallery) Render() app.UI {
	open := func(m solver.Mistake) {
		g.screen.revealNext = "story mistake-bar canvas-area"
		g.do(editor.OpenMistake(m))
	}
	return el("section.group",
		words("p.note", g.t("Mistakes that people really make. Each opens on a board where it goes wrong.",
			"실제로 자주 나오는 실수들입니다. 누르면 그 실수가 드러나는 보드가 열립니다.")),
		mistakeList(g.Language, solver.Mistakes(g.Puzzle), g.Story, open, g.do))
}
