//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/remote"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// diagnoseHereCells is the largest board whose every wrong solver runs on the
// main thread; it takes in all of race's judge.
const diagnoseHereCells = 625

// diagnosis names the mistakes that print what the user's code printed.
type diagnosis struct {
	app.Compo
	*session
	Tick int

	initial         string
	asked, answered diagnosed
	waiting         bool
	found           []solver.Mistake
	err             error
}

type diagnosed struct {
	printed  string
	revision int
}

func (d *diagnosis) OnInit() { d.initial = d.trial.printed }

// ask keeps one question out at a time, and none during a drag.
func (d *diagnosis) ask(now diagnosed) {
	if now == d.asked || d.waiting || d.Dragging() {
		return
	}
	d.asked = now
	if len(d.Board.Cells) <= diagnoseHereCells {
		d.answered, d.found, d.err = now, solver.Diagnose(d.Board, now.printed), nil
		return
	}
	puzzle := d.Board.Puzzle
	d.waiting = true
	remote.Diagnose(d.Board, now.printed, func(ids []string, err error) {
		d.answered, d.found, d.err, d.waiting = now, mistakesNamed(puzzle, ids), err, false
		d.render()
	})
}

func (d *diagnosis) Render() app.UI {
	field := d.on(el("input").Attr("value", d.initial).Attr("autocomplete", "off"), "input", "printed", func(e app.Event) { d.trial.printed = valueOf(e) })
	return el("section.group", labelled(d.t("On this board, my code printed", "이 보드에서 내 코드가 출력한 값"), field), el("div.group", d.result()...).Attr("aria-live", "polite"))
}

func (d *diagnosis) result() []app.UI {
	now := diagnosed{strings.TrimSpace(d.trial.printed), d.Revision}
	note := func(en, ko string) app.UI { return words("p.note", d.t(en, ko)) }
	if now.printed == "" {
		return []app.UI{note("Pathpad names the known mistakes that give that output.", "그 값을 출력하는 흔한 실수가 있는지 찾아 드립니다.")}
	}
	if right, _ := d.Answer(); right == now.printed {
		return []app.UI{words("p.good", d.t("That is the right answer. “Test my code” hunts for a board where it is not.",
			"정답입니다. 틀리는 보드를 찾으려면 ‘코드 검사’를 써 보세요."))}
	}
	switch d.ask(now); {
	case d.answered != now:
		return []app.UI{note("Trying the known mistakes…", "흔한 실수들을 대입해 보는 중…")}
	case d.err != nil:
		return []app.UI{d.errorBox(text.Of(d.err))}
	case len(d.found) == 0:
		return []app.UI{words("p", d.t("None of the known mistakes gives that output here. Compare your table with Explain → Costs.",
			"이 보드에서 그 값을 출력하는 흔한 실수는 없습니다. 풀이 → 비용 표와 내 표를 비교해 보세요."))}
	}
	return []app.UI{words("p", d.t("These mistakes give that output:", "다음 실수를 하면 그 값이 나옵니다.")), d.mistakes(d.found, false)}
}
