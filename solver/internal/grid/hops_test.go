package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

// Even among ties the route must be the same, since `solve --json` prints it.
func TestHopsFindTheSameRoute(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for compared := 0; compared < puzzletest.Count(200); {
		m := randomMix(r)
		m.fill(r, 3+r.IntN(12), 3+r.IntN(12), "")
		c := newTrial(t, m, r)
		got, hasHops := grid.RouteByAStar(c.board, true)
		if !hasHops {
			continue
		}
		want, _ := grid.RouteByAStar(c.board, false)
		c.require(slices.Equal(got, want), "hops find %v, and strides %v", got, want)
		compared++
	}
}
