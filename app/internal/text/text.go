// Package text holds what the app needs to speak English and Korean. Each
// message is written where it is used, in both languages at once, and this
// package's test checks every pair in the module.
package text

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pathpad/pathpad/solver"
)

// T pairs an English message with its Korean one.
func T(en, ko string) solver.Text { return solver.Text{En: en, Ko: ko} }

// Same is a message that needs no translation, such as a number.
func Same(s string) solver.Text { return solver.Text{En: s, Ko: s} }

// In picks one language.
func In(t solver.Text, korean bool) string {
	if korean {
		return t.Ko
	}
	return t.En
}

// Fail makes an error that can be shown in either language.
func Fail(cause solver.Text) error { return &solver.Error{Cause: cause} }

// Of gives an error's message, in both languages where it has them.
func Of(err error) solver.Text {
	var known *solver.Error
	if errors.As(err, &known) {
		return known.Message()
	}
	return Same(err.Error())
}

// Capital starts a message with a capital letter.
func Capital(t solver.Text) solver.Text {
	if first, size := utf8.DecodeRuneInString(t.En); size > 0 {
		t.En = string(unicode.ToUpper(first)) + t.En[size:]
	}
	return t
}

// Place names a cell, counting as the board's problem does.
func Place(b *solver.Board, c solver.Cell) solver.Text {
	return T("row %d, column %d", "%d행 %d열").With(c.Row+b.Puzzle.Origin, c.Col+b.Puzzle.Origin)
}

// Pair is the short form of Place.
func Pair(b *solver.Board, c solver.Cell) string {
	return "(" + strconv.Itoa(c.Row+b.Puzzle.Origin) + ", " + strconv.Itoa(c.Col+b.Puzzle.Origin) + ")"
}

// Measured turns what a route has spent into the number that people think of:
// the cost, or what is left of a budget.
func Measured(b *solver.Board, spent int64) int64 {
	if b.Puzzle.Budget {
		return int64(b.Params[0]) - spent
	}
	return spent
}

// Content says what a cell's value stands for.
func Content(p *solver.Puzzle, value int) solver.Text {
	if tile, ok := p.Tile(value); ok {
		return tile.Name
	}
	return T("%s %d", "%s %d").With(p.CellName, value)
}

// Sign tells a lane from the others in a few characters.
func Sign(lane solver.Lane) string { return Arrow(lane.Step) + lane.Tag }

// Arrow points as a step does, and is "" for no step.
func Arrow(step solver.Cell) string {
	sign := func(n int) int { return max(-1, min(n, 1)) + 1 }
	// U+FE0E keeps phones from drawing the diagonals as emoji.
	return [3][3]string{
		{"↖\ufe0e", "↑", "↗\ufe0e"},
		{"←", "", "→"},
		{"↙\ufe0e", "↓", "↘\ufe0e"},
	}[sign(step.Row)][sign(step.Col)]
}

// Grouped writes a count with commas between the thousands.
func Grouped(n uint64) string {
	digits := strconv.FormatUint(n, 10)
	var out strings.Builder
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out.WriteByte(',')
		}
		out.WriteByte(digits[i])
	}
	return out.String()
}

// Sentence gives a message a capital letter and a full stop.
func Sentence(t solver.Text) solver.Text {
	stop := func(s string) string {
		if s == "" || strings.ContainsAny(s[len(s)-1:], ".?!") {
			return s
		}
		return s + "."
	}
	return Capital(solver.Text{En: stop(t.En), Ko: stop(t.Ko)})
}
