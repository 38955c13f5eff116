package rules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Rule is one word in use, as a sentence.
type Rule struct {
	Word string
	// Sentence has a Blank in the place of each of Values, in their order.
	Sentence solver.Text
	Values   []Value
	// Toggles switch the directions of a list on and off.
	Toggles []Option
	// Off holds the words that take the rule away, if it can go.
	Off string
	// Simply says it better where nothing is to be edited. Most rules have none.
	Simply solver.Text
}

// Blank marks the place of a value in a sentence.
const Blank = "{}"

// Value is a number to type or, if it has Options, a choice.
type Value struct {
	ID      string
	Name    solver.Text
	Options []Option

	Number, Min, Max int
	// Words sets the number, which goes in place of its %d. It is "" where the
	// number is a parameter of the board's problem.
	Words string
	// WordsAbove takes the place of Words for a number above Ceiling, where it must raise another too.
	WordsAbove string
	Ceiling    int
}

// Set returns the words that give the number a value.
func (v Value) Set(n int) string {
	if v.WordsAbove != "" && n > v.Ceiling {
		return fmt.Sprintf(v.WordsAbove, n)
	}
	return fmt.Sprintf(v.Words, n)
}

// Option is a change to the rules.
type Option struct {
	ID   string
	Name solver.Text
	// Words makes the change.
	Words  string
	Chosen bool
}

// Shown is the value in words.
func (v Value) Shown() solver.Text {
	for _, option := range v.Options {
		if option.Chosen {
			return option.Name
		}
	}
	return text.Same(strconv.Itoa(v.Number))
}

// Plain is the sentence with its values filled in.
func (r Rule) Plain() solver.Text {
	if r.Simply.En != "" {
		return r.Simply
	}
	plain := r.Sentence
	for _, v := range r.Values {
		shown := v.Shown()
		if arrows := r.chosenArrows(); arrows != "" {
			shown = t("%s (%s)", "%s(%s)").With(shown, arrows)
		}
		plain.En, plain.Ko = strings.Replace(plain.En, Blank, shown.En, 1), strings.Replace(plain.Ko, Blank, shown.Ko, 1)
	}
	return plain
}

func (r Rule) chosenArrows() (arrows string) {
	for i, toggle := range r.Toggles {
		if toggle.Chosen {
			arrows += text.Arrow(Compass[i].Step)
		}
	}
	return arrows
}

// Paragraph says some rules in plain words.
func Paragraph(list []Rule) (said solver.Text) {
	for i, rule := range list {
		if sentence := text.Sentence(rule.Plain()); i == 0 {
			said = sentence
		} else {
			said = t("%s %s", "%s %s").With(said, sentence)
		}
	}
	return said
}
