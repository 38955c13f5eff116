//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// tiesBar goes through the best routes.
type tiesBar struct {
	app.Compo
	Language
	Caption solver.Text
	Count   uint64

	do doer
}

func newTiesBar(e *editor.Editor, l Language, do doer) *tiesBar {
	b := &tiesBar{Language: l, do: do}
	switch table := e.Table(); {
	case table == nil:
		b.Caption = searching(e.Progress())
	case table.Ties() == 0:
		b.Caption = t("There is no route.", "경로가 없습니다.")
	default:
		b.Count = min(table.Ties(), solver.MaxTies)
		b.Caption = t("Best route %s of %s", "최적 경로 %s / %s").With(text.Grouped(e.Tie+1), editor.TieCount(table))
	}
	return b
}

func (b *tiesBar) Render() app.UI {
	single := b.Count < 2
	return el("div.bar.snug", el("div.bar-row.centred",
		iconButton("tie-previous", "previous", b.t("Previous route ([)", "이전 경로 ([)"), b.do.later(editor.Advance(-1))).Attr("disabled", single),
		words("span.tie-count", b.say(b.Caption)).Attr("aria-live", "polite"),
		iconButton("tie-next", "next", b.t("Next route (])", "다음 경로 (])"), b.do.later(editor.Advance(1))).Attr("disabled", single),
		iconButton("tie-random", "dice", b.t("A random one", "무작위 경로"), func() { b.do(editor.ShowTie(seed() % b.Count)) }).Attr("disabled", single),
	))
}
