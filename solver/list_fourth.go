//go:build fourth

package solver

import "github.com/pathpad/pathpad/solver/internal/hammer"

// With this tag, every test that loops over Puzzles also runs on one that no
// shared code was written for.
func init() { puzzles = append(puzzles, hammer.Puzzle) }
