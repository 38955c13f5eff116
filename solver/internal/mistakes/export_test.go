package mistakes

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Faultless is the search that every mistake changes.
var Faultless puzzle.Variant = &code{}

// IDs lists every mistake.
func IDs() (ids []string) {
	for _, e := range catalog() {
		ids = append(ids, e.id)
	}
	return ids
}

// Fitting lists the mistakes that fit a puzzle, whether or not a board proves them.
func Fitting(p *puzzle.Puzzle) (ids []string) {
	for _, e := range catalog() {
		if e.suits(taskOf(p)) {
			ids = append(ids, e.id)
		}
	}
	return ids
}
