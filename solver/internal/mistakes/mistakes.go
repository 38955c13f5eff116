// Package mistakes holds the known wrong solutions of the family, each written
// once, against the rule words.
package mistakes

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// For lists the mistakes that fit a puzzle's words and judge.
func For(*puzzle.Puzzle) []puzzle.Mistake { return nil }
