//go:build js && wasm

package ui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/text"
)

// legendForm asks what each unknown symbol of an imported grid stands for.
func legendForm(l Language, f *importing.Form) app.UI {
	var rows []app.UI
	for i, row := range f.Legend {
		rows = append(rows, el("li",
			words("code", row.Text),
			words("small", "×"+strconv.Itoa(row.Count)),
			meaningControls(l, f, row, "meaning-"+strconv.Itoa(i))))
	}
	return when(len(rows) > 0, section(l.t("What do these symbols stand for?", "이 기호는 무엇을 뜻하나요?"), el("ul.symbols", rows...)))
}

// unlistedID is the option of a symbol that stands for a number, or for nothing yet.
const unlistedID = "unlisted"

func meaningControls(l Language, f *importing.Form, row importing.LegendRow, id string) app.UI {
	unlisted := importing.Meaning{Name: t("choose…", "선택…")}
	if f.TakesNumbers() {
		unlisted.Name = t("a number", "숫자")
	}
	meanings := append([]importing.Meaning{unlisted}, f.Meanings()...)
	var options []app.UI
	for _, m := range meanings {
		options = append(options, listOption(cmp.Or(m.Value, unlistedID), l.say(text.Capital(m.Name))))
	}
	place := slices.IndexFunc(meanings, func(m importing.Meaning) bool { return m.Value == row.Meaning })
	chosen := meanings[max(place, 0)].Value
	list := dropdown(id, cmp.Or(chosen, unlistedID), func(place int) { f.SetMeaning(row.Text, meanings[place].Value) }, options...)
	number := holding(el("input"), row.Meaning).Attr("inputmode", "numeric").Attr("autocomplete", "off").
		Attr("aria-label", l.say(t("The number for %s", "%s에 해당하는 숫자").With(row.Text)))
	return el("div.row",
		list.Attr("aria-label", l.say(t("The meaning of %s", "%s의 뜻").With(row.Text))),
		when(f.TakesNumbers() && chosen == "", on(number, "input", id+"-number", func(e app.Event) { f.SetMeaning(row.Text, valueOf(e)) })))
}

// nextToFill is the first symbol without a meaning, once any has one.
func nextToFill(legend []importing.LegendRow) (next importing.LegendRow, begun bool) {
	for _, row := range slices.Backward(legend) {
		if row.Meaning == "" {
			next = row
		} else {
			begun = true
		}
	}
	return next, begun
}
