package mistakes

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Fitting lists the IDs of the mistakes that fit a puzzle, whether or not a board proves them.
func Fitting(p *puzzle.Puzzle) (ids []string) {
	for _, e := range catalog() {
		if e.suits(taskOf(p)) {
			ids = append(ids, e.id)
		}
	}
	return ids
}
