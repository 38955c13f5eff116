package puzzletest

import (
	"math/rand/v2"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// customWords holds, for each rule word, the values that Customs draws from.
var customWords = []string{
	"cells costs heights", "moves king knight slide E,S SW,S,SE N,W NE,SW,E", "start top bottom left right",
	"goal top bottom left right exits", "step 0 3 100", "pay-start yes", "turn 1 5 500", "facing E N SW",
	"straight 1:1 1:3 2:4 3:3 4:10", "reverse no", "breaks 1 2 5 any", "break 1 7", "jumps 1 3",
	"climb 0 1 4 budget", "budget 0 6 15 40 5000",
}

// Customs returns the puzzles of so many random mixes of words, the same for a seed.
func Customs(count int, seed uint64) (puzzles []*solver.Puzzle) {
	rng := rand.New(rand.NewPCG(seed, 0))
	blank, _ := solver.NewBoard(solver.Lookup("custom"), 1, 1)
	for len(puzzles) < count {
		var words []string
		for _, line := range customWords {
			if fields := strings.Fields(line); rng.IntN(3) == 0 {
				words = append(words, fields[0]+"="+fields[1+rng.IntN(len(fields)-1)])
			}
		}
		if b, err := solver.WithWords(blank, strings.Join(words, " ")); err == nil {
			puzzles = append(puzzles, b.Puzzle)
		}
	}
	return puzzles
}
