//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// lensBar holds the stepper's and the ties' controls under the board, where a
// phone and an embed see both at once.
type lensBar struct {
	app.Compo
	*session
	Tick int
}

func (l *lensBar) Render() app.UI {
	switch l.Lens {
	case editor.StepsLens:
		return l.stepper(l.Table())
	case editor.TiesLens:
		return l.ties(l.Table())
	default:
		return el("div").Attr("hidden", true)
	}
}

func (s *session) searching() solver.Text {
	return t("Searching the whole board… %d%%", "보드 전체를 탐색하는 중… %d%%").With(int(s.Progress() * 100))
}

func (l *lensBar) stepper(table *solver.Table) app.UI {
	steps, sentence := 0, l.searching()
	if table != nil {
		steps, sentence = table.Steps(), table.Step(l.Step, 0).Sentence
	}
	toggleIcon, toggle := "play", l.t("Play (P)", "재생 (P)")
	if l.Playing {
		toggleIcon, toggle = "pause", l.t("Pause (P)", "일시 정지 (P)")
	}
	var speeds []app.UI
	for _, speed := range editor.Speeds {
		name := l.say(t("%s/s", "%s/초").With(text.Grouped(uint64(speed))))
		speeds = append(speeds, words("option", name).Attr("value", speed).Attr("selected", speed == l.Speed))
	}
	number := func(e app.Event) int {
		n, _ := strconv.Atoi(valueOf(e)) // both controls hold only whole numbers
		return n
	}
	scrubber := el("input.scrubber").Attr("type", "range").Attr("max", max(steps, 1)).Attr("aria-label", l.t("Step", "단계"))
	liveness := "polite"
	if l.Playing {
		liveness = "off"
	}
	return el("div.bar",
		el("div.bar-row",
			l.iconButton("step-back", "previous", l.t("Step back ([)", "이전 단계 ([)"), l.doing(editor.Advance(-1))),
			primary(l.iconButton("step-play", toggleIcon, toggle, l.doing(editor.TogglePlaying))),
			l.iconButton("step-forward", "next", l.t("Step forward (])", "다음 단계 (])"), l.doing(editor.Advance(1))),
			l.on(scrubber, "input", "scrubber", func(e app.Event) { l.do(editor.Seek(number(e))) }),
			words("span.count", strconv.Itoa(l.Step)+" / "+strconv.Itoa(steps)),
			l.on(el("select", speeds...).Attr("aria-label", l.t("Steps a second", "초당 단계 수")), "change", "speed",
				func(e app.Event) { l.do(editor.SetSpeed(number(e))) }),
		),
		words("p.sentence", l.say(sentence)).Attr("aria-live", liveness),
	)
}

// placeScrubber runs after a render: go-app sets attributes in no order, and a
// value past the old max would be cut.
func (s *session) placeScrubber() {
	if scrubber := find(".scrubber"); scrubber.Truthy() {
		scrubber.Set("value", s.Step)
	}
}

func (l *lensBar) ties(table *solver.Table) app.UI {
	caption, several := l.searching(), false
	if table != nil {
		caption, several = t("Best route %s of %s", "최적 경로 %s / %s").With(text.Grouped(l.Tie+1), editor.TieCount(table)), table.Ties() > 1
		if table.Ties() == 0 {
			caption = t("There is no route.", "경로가 없습니다.")
		}
	}
	return el("div.bar.snug", el("div.bar-row.centred",
		l.iconButton("tie-previous", "previous", l.t("Previous route ([)", "이전 경로 ([)"), l.doing(editor.Advance(-1))).Attr("disabled", !several),
		words("span.tie-count", l.say(caption)).Attr("aria-live", "polite"),
		l.iconButton("tie-next", "next", l.t("Next route (])", "다음 경로 (])"), l.doing(editor.Advance(1))).Attr("disabled", !several),
		l.iconButton("tie-random", "dice", l.t("A random one", "무작위 경로"), func() {
			l.do(editor.ShowTie(seed() % min(table.Ties(), solver.MaxTies)))
		}).Attr("disabled", !several),
	))
}
