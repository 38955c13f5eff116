//go:build slow

package hunt

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

type bounds struct{ least, most int }

// stated holds each judge's limits as its statement gives them, apart from the data that the hunt goes by.
var stated = map[string]struct {
	sides, numbers, param bounds
	// mostRows is 0 where it is sides.most.
	mostRows                  int
	mayLackRoute, endsMayMeet bool
}{
	"race":           {sides: bounds{3, 25}},
	"moon":           {sides: bounds{2, 1000}, numbers: bounds{1, 100}},
	"stamina":        {sides: bounds{2, 100}, numbers: bounds{0, 50}, param: bounds{0, 10_000}, mayLackRoute: true, endsMayMeet: true},
	"maze":           {sides: bounds{2, 100}},
	"break-wall":     {sides: bounds{1, 1000}, mayLackRoute: true, endsMayMeet: true},
	"break-walls":    {sides: bounds{1, 1000}, param: bounds{1, 10}, mayLackRoute: true, endsMayMeet: true},
	"fewest-walls":   {sides: bounds{1, 100}, endsMayMeet: true},
	"cave":           {sides: bounds{2, 125}, numbers: bounds{0, 9}},
	"monkey":         {sides: bounds{1, 200}, param: bounds{0, 30}, mayLackRoute: true, endsMayMeet: true},
	"laser":          {sides: bounds{1, 100}},
	"keys":           {sides: bounds{1, 50}, mayLackRoute: true},
	"knight":         {sides: bounds{4, 300}, endsMayMeet: true},
	"sword":          {sides: bounds{3, 100}, param: bounds{1, 10_000}, mayLackRoute: true},
	"game-map":       {sides: bounds{1, 100}, mayLackRoute: true},
	"ricochet":       {sides: bounds{3, 100}, mayLackRoute: true},
	"lever":          {sides: bounds{5, 100}, mayLackRoute: true},
	"path-sum":       {sides: bounds{1, 200}, numbers: bounds{0, 200}, endsMayMeet: true},
	"diagonal":       {sides: bounds{1, 100}, mayLackRoute: true, endsMayMeet: true},
	"obstacles":      {sides: bounds{1, 40}, param: bounds{1, 1600}, mayLackRoute: true, endsMayMeet: true},
	"risk":           {sides: bounds{1, 100}, numbers: bounds{1, 9}, endsMayMeet: true},
	"hill":           {sides: bounds{1, 180}, mostRows: 41, numbers: bounds{0, 25}},
	"crucible":       {sides: bounds{1, 141}, numbers: bounds{1, 9}, endsMayMeet: true},
	"ultra-crucible": {sides: bounds{1, 141}, numbers: bounds{1, 9}, endsMayMeet: true},
	"reindeer":       {sides: bounds{4, 141}},
}

// edges names what the hunt must meet, each with a test of a board.
type edges map[string]func(*solver.Board) bool

// matters is the test that a change to a board changes its answer.
func matters(change func(*solver.Board)) func(*solver.Board) bool {
	return func(b *solver.Board) bool {
		if len(b.Cells) > 200*200 {
			return false
		}
		changed := b.Clone()
		change(changed)
		return !changed.Equal(b) && changed.Check() == nil && answer(changed) != answer(b)
	}
}

func replacing(old, with int) func(*solver.Board) {
	return func(b *solver.Board) {
		for i, value := range b.Cells {
			if int(value) == old {
				b.Cells[i] = uint16(with)
			}
		}
	}
}

func edgesOf(p *solver.Puzzle) edges {
	limits := stated[p.ID]
	sides, mostRows := limits.sides, limits.mostRows
	if mostRows == 0 {
		mostRows = sides.most
	}
	e := edges{
		"the fewest rows":    func(b *solver.Board) bool { return b.Rows == sides.least },
		"the fewest columns": func(b *solver.Board) bool { return b.Cols == sides.least },
		"the largest board":  func(b *solver.Board) bool { return b.Rows == mostRows && b.Cols == sides.most },
	}
	if limits.mayLackRoute {
		e["no route"] = lacksRoute
	}
	if limits.endsMayMeet {
		e["the start at the goal"] = func(b *solver.Board) bool { return b.Start == b.Goal }
	}
	if numbers := limits.numbers; numbers.most > 0 {
		e["the least number"] = matters(replacing(numbers.least, numbers.least+1))
		e["the greatest number"] = matters(replacing(numbers.most, numbers.least))
	}
	if param := limits.param; param.most > 0 {
		e["the least parameter"] = func(b *solver.Board) bool { return b.Params[0] == param.least }
		e["the greatest parameter"] = func(b *solver.Board) bool { return b.Params[0] == param.most }
	}
	// A small count must be used up, too, as a table one lane too short shows only then.
	if most := limits.param.most; most > 0 && most <= 30 {
		e["the greatest count, used up"] = matters(func(b *solver.Board) { b.Params[0] = min(b.Params[0], most-1) })
	}
	e.addTiles(p)
	return e
}

func (e edges) addTiles(p *solver.Puzzle) {
	const wall = 1
	if p.Look != solver.Walls || p.ID == "knight" {
		return
	}
	for _, tile := range p.Tiles[1:] {
		e[fmt.Sprintf("%c taken for open", tile.Symbol)] = matters(replacing(tile.Value, p.Blank))
		if tile.Value != wall {
			e[fmt.Sprintf("%c taken for a wall", tile.Symbol)] = matters(replacing(tile.Value, wall))
		}
	}
}

func TestTheHuntMeetsEveryTileLimitAndEdge(t *testing.T) {
	const seeds, runs = 1, 120
	for _, p := range solver.Problems() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(seeds) {
				f, _ := newFinder(&clock{ctx: t.Context()}, p, false, seed)
				unmet, run := edgesOf(p), 0
				for _, in := range f.plan() {
					maps.DeleteFunc(unmet, func(_ string, meets func(*solver.Board) bool) bool { return slices.ContainsFunc(in, meets) })
					run++
					if run == runs || len(unmet) == 0 {
						break
					}
				}
				if len(unmet) > 0 {
					t.Errorf("seed %d never meets %q", seed, slices.Sorted(maps.Keys(unmet)))
				}
			}
		})
	}
}
