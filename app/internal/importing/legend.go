package importing

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/solver"
)

// LegendRow is an unknown symbol, and the meaning that it has been given.
type LegendRow struct {
	solver.Symbol
	// Meaning is the Value of one of Form.Meanings, a number, or "" for none yet.
	Meaning string
}

// Meaning is something that a symbol can stand for.
type Meaning struct {
	Value string
	Name  solver.Text
}

// customary holds what people usually mean by some symbols, which a legend begins with.
const customary = " S=start G=goal E=goal X=# x=# *=# W=# -1=# O=. o=. _=. "

func customaryMeaning(symbol string) string {
	_, rest, _ := strings.Cut(customary, " "+symbol+"=")
	meaning, _, _ := strings.Cut(rest, " ")
	return meaning
}

// Meanings lists the choices for a row of the legend, beside any numbers.
func (f *Form) Meanings() (meanings []Meaning) {
	for _, tile := range f.Chosen.Tiles {
		meanings = append(meanings, Meaning{string(tile.Symbol), tile.Name})
	}
	if f.Chosen.From == "" {
		meanings = append(meanings, Meaning{"start", t("start", "출발점")})
	}
	if f.Chosen.To == "" {
		meanings = append(meanings, Meaning{"goal", t("goal", "도착점")})
	}
	return meanings
}

// TakesNumbers reports whether a meaning can also be a number, written in digits.
func (f *Form) TakesNumbers() bool { return f.Chosen.Look != solver.Walls }

// SetMeaning fills in the row of a symbol, and reads the text again.
func (f *Form) SetMeaning(symbol, meaning string) {
	for i, row := range f.Legend {
		if row.Text == symbol {
			f.Legend[i].Meaning = meaning
		}
	}
	f.Readings++
	f.readWithLegend()
}

// listLegend makes the legend's rows. A symbol keeps its meaning as the text is edited.
func (f *Form) listLegend() {
	before := map[string]string{}
	for _, row := range f.Legend {
		before[row.Text] = row.Meaning
	}
	f.Legend = nil
	for _, symbol := range f.Result.Unknown {
		row := LegendRow{Symbol: symbol}
		for _, meaning := range []string{customaryMeaning(symbol.Text), before[symbol.Text]} {
			if f.canMean(meaning) {
				row.Meaning = meaning
			}
		}
		f.Legend = append(f.Legend, row)
	}
	f.readWithLegend()
}

func (f *Form) canMean(meaning string) bool {
	isNumber := meaning != "" && meaning[0] >= '0' && meaning[0] <= '9'
	return isNumber && f.TakesNumbers() || slices.ContainsFunc(f.Meanings(), func(m Meaning) bool { return m.Value == meaning })
}

func (f *Form) readWithLegend() {
	f.Filled = intake.Result{}
	legend := map[string]string{}
	for _, row := range f.Legend {
		if row.Meaning == "" {
			return
		}
		legend[row.Text] = row.Meaning
	}
	if len(legend) > 0 {
		f.Filled = intake.WithLegend(f.Content, f.Chosen, legend)
	}
}
