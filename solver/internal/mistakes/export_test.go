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

// QuickAndFollowed gives, for the first variant of each mistake that fits, what it prints
// when it is run, and when its search is followed.
func QuickAndFollowed(b *puzzle.Board) map[string][2]string {
	outputs, k := map[string][2]string{}, taskOf(b.Puzzle)
	for _, e := range catalog() {
		if e.suits(k) {
			c := e.variants(k)[0]
			followed, _ := c.follow(b, nil, mostArrivals)
			outputs[e.id] = [2]string{c.Run(b, nil).Output, followed.Output}
		}
	}
	return outputs
}
