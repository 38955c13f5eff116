package generate

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// comfortableStates is as far as the items that a board can do without may swell its table.
const comfortableStates = 4_000_000

// furnish adds each item that the problem has to a board with this route, and keeps a route.
func (d *draft) furnish(route []puzzle.Cell) {
	if d.mayHold(puzzle.FirstKey) {
		route = d.lockDoors(route, min(d.Rows, d.Cols)/4+1)
	}
	for _, tile := range []int{puzzle.Lever, puzzle.Sword} {
		if d.mayHold(tile) {
			route = d.hide(tile, route)
		}
	}
}

// lockDoors bars the way with up to so many doors, each with its key before it. It returns the new route.
func (d *draft) lockDoors(route []puzzle.Cell, doors int) []puzzle.Cell {
	const leastGap = 3
	doors = min(doors, puzzle.KeyCount, len(route)/leastGap)
	for doors > 0 && (d.states()<<doors > comfortableStates || !d.mayHold(puzzle.FirstDoor+doors-1)) {
		doors--
	}
	before := slices.Clone(d.Cells)
	for key := range doors {
		d.lockDoor(key, route, (key+1)*len(route)/(doors+1))
	}
	if locked := d.route(); locked != nil {
		return locked
	}
	copy(d.Cells, before)
	return route
}

// lockDoor puts a door in a cell of the route. Walls go in all other cells that are
// as far from the start, so that no walk gets round it.
func (d *draft) lockDoor(key int, route []puzzle.Cell, place int) {
	door, distances := route[place], d.distances(route[:1])
	far := distances[d.Index(door)]
	spot, found := d.outOfTheWay(route, func(i int) bool { return distances[i] > 0 && distances[i] < far })
	if !found || !d.isVacant(door) {
		return
	}
	d.set(spot, puzzle.FirstKey+key)
	d.set(door, puzzle.FirstDoor+key)
	for i, distance := range distances {
		if c := puzzle.CellAt(d.Board, i); distance == far && d.isVacant(c) {
			d.set(c, puzzle.Wall)
		}
	}
}

// hide puts an item off the route if a route remains, or else on it. It returns the new route.
func (d *draft) hide(tile int, route []puzzle.Cell) []puzzle.Cell {
	if spot, found := d.outOfTheWay(route, func(int) bool { return true }); found {
		d.set(spot, tile)
		if detour := d.route(); detour != nil {
			return detour
		}
		d.set(spot, puzzle.Open)
	}
	if i := slices.IndexFunc(route, d.isVacant); i >= 0 {
		d.set(route[i], tile)
	} else {
		d.drop(tile)
	}
	return route
}

// drop puts a tile in any cell that holds no end and no item, if there is one.
func (d *draft) drop(tile int) {
	first := d.Index(d.anyCell())
	for i := range d.Cells {
		c := puzzle.CellAt(d.Board, (first+i)%len(d.Cells))
		isLooseWall := d.isWall(c) && d.rim == 0 && c != d.start && c != d.goal
		if d.isVacant(c) || isLooseWall {
			d.set(c, tile)
			return
		}
	}
}

// outOfTheWay picks a vacant cell that fits, and that can be walked to from the route. It favours far ones.
func (d *draft) outOfTheWay(route []puzzle.Cell, fits func(index int) bool) (spot puzzle.Cell, found bool) {
	best := -1
	for i, distance := range d.distances(route) {
		c := puzzle.CellAt(d.Board, i)
		if distance < 0 || !fits(i) || !d.isVacant(c) {
			continue
		}
		if score := d.rng.IntN(4*int(distance) + 2); score > best {
			spot, best = c, score
		}
	}
	return spot, best >= 0
}

// distances counts the moves from the nearest of some cells to each other, minding
// only walls. It has -1 for a cell that is out of reach.
func (d *draft) distances(from []puzzle.Cell) []int32 {
	distances := slices.Repeat([]int32{-1}, len(d.Cells))
	steps := grid.Words{Gait: d.words.Gait, Directions: d.words.Directions}.Steps()
	var queue []int32
	for _, c := range from {
		distances[d.Index(c)] = 0
		queue = append(queue, int32(d.Index(c)))
	}
	for next := 0; next < len(queue); next++ {
		at := puzzle.CellAt(d.Board, int(queue[next]))
		for _, step := range steps {
			to := puzzle.Add(at, step)
			if d.Contains(to) && distances[d.Index(to)] < 0 && !d.isWall(to) {
				distances[d.Index(to)] = distances[queue[next]] + 1
				queue = append(queue, int32(d.Index(to)))
			}
		}
	}
	return distances
}
