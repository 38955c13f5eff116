//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/text"
)

// tablePanel finds the first wrong cell of a table that code in any language has printed.
type tablePanel struct {
	app.Compo
	Language
	Printed    string
	Comparison debugging.Comparison

	table  *debugging.Table
	settle func()
}

func (p *page) tablePanel() *tablePanel {
	return &tablePanel{Language: p.looks.language(), Printed: p.table.Printed(), Comparison: p.table.Comparison(), table: p.table, settle: p.desk.settle}
}

func (p *tablePanel) Render() app.UI {
	area := holding(el("textarea.code"), p.Printed).Attr("rows", 4).Attr("spellcheck", false).Attr("wrap", "off")
	take := func(e app.Event) {
		p.table.Take(valueOf(e))
		p.settle()
	}
	return el("section.group",
		labelled(p.t("Or its table of costs, as it printed it", "또는 내 코드가 출력한 비용 표"), on(area, "input", "printed-table", take)),
		el("div.group", p.verdict()).Attr("aria-live", "polite"))
}

func (p *tablePanel) verdict() app.UI {
	switch c := p.Comparison; {
	case c.Pending:
		return words("p.note", p.t("Comparing…", "비교하는 중…"))
	case c.Err != nil:
		return errorBox(p.Language, text.Of(c.Err))
	case c.Culprit != nil:
		return culpritNote(p.Language, c.Culprit)
	case c.Right:
		return words("p.good", p.t("No cell of that table is wrong.", "이 표에는 틀린 칸이 없습니다."))
	}
	return words("p.note", p.t("Pathpad finds its first wrong cell.", "처음 틀린 칸을 찾아 드립니다."))
}
