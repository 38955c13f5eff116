package stamina

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// scatter makes terraces, since on smooth slopes no climb would be refused.
func scatter(b *puzzle.Board, r *rand.Rand) {
	const terraces = 4
	cliff := min(max((b.Rows+b.Cols)/2, 4), 15)
	terrain.Hills(b.Cells, b.Cols, r)
	for i, hill := range b.Cells {
		terrace := int(hill) * terraces / (terrain.HillTop + 1)
		b.Cells[i] = 0
		if terrace > 0 {
			b.Cells[i] = uint16(terrace*cliff + r.IntN(cliff/3+1))
		}
	}
	b.Params[startingStamina] = flattenEnds(b) + r.IntN(3)
}

func maze(b *puzzle.Board, r *rand.Rand) {
	for i, open := range terrain.Maze(b.Rows, b.Cols, r) {
		if !open {
			b.Cells[i] = uint16(41 + r.IntN(10))
		}
	}
	b.Params[startingStamina] = flattenEnds(b) + r.IntN(3)
}

// flattenEnds puts the start and the goal at height 0, as the judge has them,
// and returns the least stamina that then succeeds.
func flattenEnds(b *puzzle.Board) int {
	b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.grid.Load(b, visited)
	return s.leastStamina(b)
}

// challenge draws boards until the least stamina that succeeds needs a detour
// and a climb. One in four then gets 1 too little, which would still be enough
// on flat ground.
func challenge(level int, r *rand.Rand) *puzzle.Board {
	side, detour := [...]int{5, 8, 11}[level], [...]int{2, 4, 6}[level]
	b := puzzle.NewBoard(Puzzle, side, side)
	direct := 2 * (side - 1)
	for {
		for i := range b.Cells {
			b.Cells[i] = 0
			if r.IntN(100) < 60 {
				b.Cells[i] = uint16(1 + r.IntN(min(3*direct, 50)))
			}
		}
		b.Params[startingStamina] = flattenEnds(b)
		route := solve(b).Route
		if len(route)-1 < direct+detour || !climbs(b, route) {
			continue
		}
		if r.IntN(4) == 0 {
			b.Params[startingStamina]--
		}
		return b
	}
}

func climbs(b *puzzle.Board, route []puzzle.Cell) bool {
	for _, c := range route {
		if b.At(c) > 0 {
			return true
		}
	}
	return false
}
