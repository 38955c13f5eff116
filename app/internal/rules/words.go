// Package rules turns a board's rule words into sentences whose values can be
// changed in place. app/docs/rules.md says what each word means.
package rules

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// customID is the ID of the default words, and begins that of every other mix.
const customID = "custom"

// Custom is the puzzle that stands for all custom rules.
func Custom() *solver.Puzzle { return solver.Lookup(customID) }

// IsCustom reports whether a puzzle is a mix of words rather than a problem.
func IsCustom(p *solver.Puzzle) bool { return strings.HasPrefix(p.ID, customID) }

// Tab is the puzzle under which a board is kept: its own, or Custom for any mix.
func Tab(p *solver.Puzzle) *solver.Puzzle {
	if IsCustom(p) {
		return Custom()
	}
	return p
}

// Words holds the value of each word that differs from its default, and the markers.
type Words map[string]string

// WordsOf returns a board's words.
func WordsOf(b *solver.Board) Words {
	words := Words{}
	for field := range strings.FieldsSeq(solver.Words(b)) {
		word, value, _ := strings.Cut(field, "=")
		words[word] = value
	}
	return words
}

// Has reports whether any of some words differs from its default.
func (w Words) Has(names ...string) bool {
	for _, name := range names {
		if w[name] != "" {
			return true
		}
	}
	return false
}

// Slides reports whether a move goes on until it is stopped.
func (w Words) Slides() bool { return w["moves"] == "slide" }

// Direction is a point of the compass.
type Direction struct {
	Letters string
	Step    solver.Cell
	Name    solver.Text
}

// Compass lists the directions clockwise from north.
var Compass = [...]Direction{
	{"N", solver.Cell{Row: -1}, t("up", "위쪽")},
	{"NE", solver.Cell{Row: -1, Col: 1}, t("up-right", "오른쪽 위")},
	{"E", solver.Cell{Col: 1}, t("right", "오른쪽")},
	{"SE", solver.Cell{Row: 1, Col: 1}, t("down-right", "오른쪽 아래")},
	{"S", solver.Cell{Row: 1}, t("down", "아래쪽")},
	{"SW", solver.Cell{Row: 1, Col: -1}, t("down-left", "왼쪽 아래")},
	{"W", solver.Cell{Col: -1}, t("left", "왼쪽")},
	{"NW", solver.Cell{Row: -1, Col: -1}, t("up-left", "왼쪽 위")},
}

// Facing is the step that the route faces as it begins, or zero.
func (w Words) Facing() solver.Cell {
	for _, d := range Compass {
		if d.Letters == w["facing"] {
			return d.Step
		}
	}
	return solver.Cell{}
}
