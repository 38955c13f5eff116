package editor

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Rules lists the board's rules as sentences.
func (d *Doc) Rules() []rules.Rule {
	if d.rules == nil {
		d.rules = rules.Of(d.Board)
	}
	return d.rules
}

// SetRules changes the board's rules by some words. A problem's own board keeps
// its rules, so beyond its parameters the change goes to a copy, from which Undo
// leads back. No words at all make that copy too, since it can hold every tile.
func SetRules(words string) Action {
	return All(whileEditable, func(e *Editor) error {
		if id, value, ok := asParam(e.Board.Puzzle, words); ok {
			return SetParam(id, value)(e)
		}
		changed, err := solver.WithWords(e.Board, words)
		switch {
		case err != nil:
			return text.Fail(t("The rules were left as they are: %s.", "규칙을 바꾸지 않았습니다. %s.").With(text.Of(err)))
		case words != "" && solver.Words(changed) == solver.Words(e.Board):
			return nil
		case rules.IsCustom(e.Board.Puzzle):
			return edit(func(e *Editor) error { return e.become(changed) })(e)
		}
		e.openVariation(changed)
		return nil
	})
}

// asParam recognises words that only give one of a problem's parameters a value.
func asParam(p *solver.Puzzle, words string) (id string, value int, ok bool) {
	word, number, _ := strings.Cut(words, "=")
	value, err := strconv.Atoi(number)
	if i := rules.ParamOf(p, word); i >= 0 && err == nil && value > 0 {
		return p.Params[i].ID, value, true
	}
	return "", 0, false
}

// become makes the board equal to another of its size, as part of the open step.
func (d *Doc) become(b *solver.Board) error {
	d.use(settings{b.Puzzle, b.Params, b.Start, b.Goal, d.Title})
	for c := range whole(b).Cells {
		d.set(c, b.At(c))
	}
	return nil
}

// openVariation shows a copy of the board under other rules, as the board was being looked at.
func (e *Editor) openVariation(b *solver.Board) {
	e.leave()
	original := e.Doc
	original.history.dropUndone()
	d := e.newDoc(Source{State: link.State{Board: b, Title: e.Title}})
	d.inherit(original)
	d.original, d.edited, d.View, d.zoomed = original, true, original.View, original.zoomed
	if e.trails[d.tab] == nil {
		e.trails[d.tab] = &trail{docs: []*Doc{d}}
	}
	e.trails[d.tab].add(d)
	e.arrive(d)
	e.forget()
}

// ruleFields lists the numbers in the rules that are no parameters.
func (d *Doc) ruleFields() (fields []field) {
	for _, rule := range d.Rules() {
		for _, v := range rule.Values {
			if v.Words != "" {
				fields = append(fields, d.ruleField(v))
			}
		}
	}
	return fields
}

func (d *Doc) ruleField(v rules.Value) field {
	before := d.settings()
	preview := func(n int) {
		d.use(before)
		if changed, err := solver.WithWords(d.Board, v.Set(n)); err == nil && n != v.Number {
			d.use(settings{changed.Puzzle, changed.Params, before.start, before.goal, before.title})
		}
	}
	take := func(n int) Action { return SetRules(v.Set(n)) }
	return field{Number{v.ID, v.Name, v.Min, v.Max, v.Number}, take, preview}
}

// fitToPuzzle follows a change of rules with the tools and the view.
func (d *Doc) fitToPuzzle() {
	before, p := d.fittedTo, d.Board.Puzzle
	if before == p {
		return
	}
	d.fittedTo, d.Mistake, d.Layer = p, nil, 0
	if before.Look != p.Look {
		d.Brush = p.Brush
	}
	if before.Look != p.Look && !d.Lens.studiesCell() {
		d.Tool = DefaultTool(p)
	}
	d.fitBrush()
}
