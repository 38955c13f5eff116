//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// stepper holds the controls of the Steps view.
type stepper struct {
	app.Compo
	Language
	Step, Steps, Speed int
	Playing            bool
	Sentence           solver.Text

	do doer
}

func newStepper(e *editor.Editor, l Language, do doer) *stepper {
	s := &stepper{Language: l, Step: e.Step, Speed: e.Speed, Playing: e.Playing, Sentence: searching(e.Progress()), do: do}
	if moment := e.Beside(); moment != nil {
		s.Steps, s.Sentence = e.Steps(), moment.Sentence
	} else if e.IsBeside() {
		s.Sentence = runningMistake
	} else if table := e.Table(); table != nil {
		s.Steps, s.Sentence = table.Steps(), table.Step(e.Step, 0).Sentence
	}
	return s
}

func searching(progress float64) solver.Text {
	return t("Searching the whole board… %d%%", "보드 전체를 탐색하는 중… %d%%").With(int(progress * 100))
}

func (s *stepper) Render() app.UI {
	toggleIcon, toggle, liveness := "play", s.t("Play (P)", "재생 (P)"), "polite"
	if s.Playing {
		toggleIcon, toggle, liveness = "pause", s.t("Pause (P)", "일시 정지 (P)"), "off"
	}
	var speeds []app.UI
	for _, speed := range editor.Speeds {
		name := s.say(t("%s/s", "%s/초").With(text.Grouped(uint64(speed))))
		speeds = append(speeds, words("option", name).Attr("value", speed).Attr("selected", speed == s.Speed))
	}
	scrubber := el("input.slider").Attr("type", "range").Attr("max", max(s.Steps, 1)).Attr("data-place", s.Step).Attr("aria-label", s.t("Step", "단계"))
	speed := el("select", speeds...).Attr("aria-label", s.t("Steps a second", "초당 단계 수"))
	return el("div.bar",
		el("div.bar-row",
			iconButton("step-back", "previous", s.t("Step back ([)", "이전 단계 ([)"), s.do.later(editor.Advance(-1))),
			primary(iconButton("step-play", toggleIcon, toggle, s.do.later(editor.TogglePlaying))),
			iconButton("step-forward", "next", s.t("Step forward (])", "다음 단계 (])"), s.do.later(editor.Advance(1))),
			el("div.scrubbing",
				on(scrubber, "input", "scrubber", func(e app.Event) { s.do(editor.Seek(numberIn(e))) }),
				words("span.count", strconv.Itoa(s.Step)+" / "+strconv.Itoa(s.Steps))),
			on(speed, "change", "speed", func(e app.Event) { s.do(editor.SetSpeed(numberIn(e))) }),
		),
		words("p.sentence", s.say(s.Sentence)).Attr("aria-live", liveness),
	).Attr("data-id", "stepper")
}

// numberIn reads a slider, or a list of numbers.
func numberIn(e app.Event) int {
	n, _ := strconv.Atoi(valueOf(e)) // both hold only whole numbers
	return n
}

// placeSlider runs after a render: go-app sets attributes in no order, and a
// value past the old max would be cut.
func placeSlider() {
	if slider := find(".slider"); slider.Truthy() {
		slider.Set("value", slider.Get("dataset").Get("place"))
	}
}
