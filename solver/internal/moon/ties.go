package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// flights stands for all the routes that have spent the least fuel to some place.
type flights struct {
	fuel  uint32
	count uint64
}

var noFlights = flights{fuel: unreachable}

// or keeps the cheaper flights, or both if they tie.
func (f flights) or(other flights) flights {
	switch {
	case f.fuel < other.fuel:
		return f
	case other.fuel < f.fuel:
		return other
	}
	return flights{f.fuel, puzzle.AddTies(f.count, other.count)}
}

func (f flights) paying(fuel uint16) flights { return flights{f.fuel + uint32(fuel), f.count} }

// departures holds the flights that may leave a cell by each move, in the order of steps.
type departures [3]flights

type tieCounter struct{}

// CountTies counts the best routes, with two rows in memory.
func (tieCounter) CountTies(b *puzzle.Board) uint64 {
	// A column at each side stays without flights.
	above, row := make([]departures, b.Cols+2), make([]departures, b.Cols+2)
	for col := range row {
		row[col] = departures{noFlights, noFlights, noFlights}
	}
	copy(above, row)
	best := noFlights
	for col, fuel := range b.Cells[:b.Cols] {
		start := flights{uint32(fuel), 1}
		row[col+1] = departures{start, start, start}
		best = best.or(start)
	}
	for r := 1; r < b.Rows; r++ {
		above, row, best = row, above, noFlights
		for col, fuel := range b.Cells[r*b.Cols:][:b.Cols] {
			left, down, right := above[col+2][0].paying(fuel), above[col+1][1].paying(fuel), above[col][2].paying(fuel)
			row[col+1] = departures{down.or(right), left.or(right), left.or(down)}
			best = best.or(left).or(down).or(right)
		}
	}
	return best.count
}
