//go:build js && wasm

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// rulesPanel shows the rules in use as sentences, whose values are changed in place.
type rulesPanel struct {
	app.Compo
	Language
	Rules      []rules.Rule
	Suggestion rules.Option
	// Additions is nil until the visitor asks to add a rule.
	Additions []rules.Option

	do        doer
	setAdding func(bool)
	focus     func(id string)
}

func (p *page) rulesPanel() *rulesPanel {
	e := p.desk.editor
	panel := &rulesPanel{
		Language: p.looks.language(), Rules: e.Rules(), Suggestion: rules.Suggestion(e.Board),
		do: p.desk.do, setAdding: p.layout.setAddingRule, focus: p.screen.focusAfterRender,
	}
	if p.layout.addingRule {
		panel.Additions = rules.Additions(e.Board)
	}
	return panel
}

func (p *rulesPanel) Render() app.UI {
	var lines, additions []app.UI
	for _, rule := range p.Rules {
		lines = append(lines, p.rule(rule))
	}
	for _, option := range p.Additions {
		additions = append(additions, clickable(words("button", p.say(option.Name)), option.ID, func() {
			p.setAdding(false)
			p.change(option.Words)
		}))
	}
	adding := p.Additions != nil
	suggestion := clickable(words("button.suggestion", p.say(p.Suggestion.Name)), p.Suggestion.ID, func() { p.change(p.Suggestion.Words) })
	return section(p.t("Rules", "규칙"),
		el("ul.sentences", lines...),
		el("div.rule-actions",
			button("add-rule", "plus", p.t("Add a rule", "규칙 추가"), func() { p.setAdding(!adding) }).Attr("aria-expanded", adding),
			when(p.Suggestion.ID != "", suggestion)),
		when(adding, el("div.chips", additions...)),
	)
}

// change is for a control that its change takes away. The focus stays with the
// rules, since on the board the next Enter would paint.
func (p *rulesPanel) change(words string) {
	p.do(editor.SetRules(words))
	p.focus("add-rule")
}

func (p *rulesPanel) rule(r rules.Rule) app.UI {
	var parts, toggles []app.UI
	for i, between := range strings.Split(p.say(r.Sentence), rules.Blank) {
		if i > 0 {
			parts = append(parts, p.value(r.Values[i-1]))
		}
		parts = append(parts, app.Text(between))
	}
	for i, toggle := range r.Toggles {
		button := choice(toggle.ID, text.Arrow(rules.Compass[i].Step), toggle.Chosen, p.do.later(editor.SetRules(toggle.Words)))
		toggles = append(toggles, button.Attr("aria-label", p.say(toggle.Name)).Attr("disabled", toggle.Words == ""))
	}
	remove := iconButton("remove-"+r.Word, "close", p.say(t("Remove the rule: %s", "규칙 빼기: %s").With(r.Plain())), func() { p.change(r.Off) })
	// go-app reuses elements of one tag, and one rule's field must not pass to the next.
	return el("li", el("rule-"+r.Word+".rule",
		el("p", parts...),
		when(r.Off != "", remove),
		when(toggles != nil, el("div.segments.ways", toggles...))))
}

func (p *rulesPanel) value(v rules.Value) app.UI {
	name := p.say(text.Capital(v.Name))
	if v.Options == nil {
		n := editor.Number{ID: v.ID, Min: v.Min, Max: v.Max}
		return numberInput(v.ID, n).Attr("aria-valuenow", v.Number).Attr("aria-label", name).Attr("data-wide", v.Max > solver.MaxSide*10)
	}
	var options []app.UI
	chosen := ""
	for _, option := range v.Options {
		options = append(options, listOption(option.ID, p.say(option.Name)))
		if option.Chosen {
			chosen = option.ID
		}
	}
	pick := func(place int) { p.do(editor.SetRules(v.Options[place].Words)) }
	return dropdown(v.ID, chosen, pick, options...).Attr("aria-label", name)
}
