package moon

import (
	"math"
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// slip is the usual row-by-row table with something wrong in it.
type slip struct {
	repeats bool
	// oneLane lists the lanes in the order in which they win a tie for a
	// cell's only entry; nil keeps them all.
	oneLane []int
	// infinity, if set, is what a move from beyond the side has cost so far;
	// with capped, no entry can exceed it either.
	infinity int32
	capped   bool
	// wrapsLeft lets a route leave by the left side, and wrapsRight by the right.
	wrapsLeft, wrapsRight bool
}

const unreached = math.MaxInt32 / 2

// offBoard marks, in place of an earlier lane, an entry that no route led to.
const offBoard = 3

func (s slip) Run(b *puzzle.Board, _ []*puzzle.Board, right *puzzle.Solution) puzzle.Wrong {
	var w puzzle.Wrong
	above, here := make([][3]int32, b.Cols), make([][3]int32, b.Cols)
	var came [][3]uint8
	if right != nil {
		came = make([][3]uint8, len(b.Cells))
	}
	for col := range here {
		fuel := int32(b.Cells[col])
		here[col] = [3]int32{fuel, fuel, fuel}
	}
	var bestFuel int32
	for row := 1; row < b.Rows; row++ {
		above, here = here, above
		for col := range here {
			var from [3]uint8
			here[col], from = s.entries(above, col, int32(b.Cells[row*b.Cols+col]), row == 1)
			if came != nil {
				came[row*b.Cols+col] = from
			}
		}
		if right != nil && right.Found && w.Astray == nil {
			if row == 1 {
				bestFuel = int32(b.At(right.Route[0]))
			}
			bestFuel += int32(b.At(right.Route[row]))
			s.noteLoss(right.Route[row-1:], bestFuel, here, &w)
		}
	}

	endCol, endLane := 0, 0
	for col := range here {
		for lane, fuel := range here[col] {
			if fuel < here[endCol][endLane] {
				endCol, endLane = col, lane
			}
		}
	}
	w.Output = puzzle.NoRoute
	if fuel := here[endCol][endLane]; fuel < unreached {
		w.Output = strconv.Itoa(int(fuel))
		if right != nil {
			s.trace(b, came, endCol, endLane, &w)
		}
		if right != nil && !right.Found && w.Astray == nil {
			w.Astray, w.Note = &puzzle.Cell{Row: b.Rows - 1}, t("No route gets here, but it takes its infinity for real fuel.",
				"여기에 오는 경로가 없는데도 무한대 값을 실제 연료로 여깁니다.")
		}
	}
	return w
}

// entries returns a cell's fuel in each lane, and the lanes that they follow.
func (s slip) entries(above [][3]int32, col int, fuel int32, firstMove bool) (sums [3]int32, from [3]uint8) {
	for lane, step := range steps {
		source := col - step.Col
		if source < 0 && s.wrapsRight || source == len(above) && s.wrapsLeft {
			source = (source + len(above)) % len(above)
		}
		sums[lane], from[lane] = unreached, offBoard
		if source >= 0 && source < len(above) {
			for last, sum := range above[source] {
				if (last != lane || s.repeats || firstMove) && sum+fuel < sums[lane] {
					sums[lane], from[lane] = sum+fuel, uint8(last)
				}
			}
		} else if s.infinity != 0 {
			sums[lane] = s.infinity + fuel
		}
		if s.capped && sums[lane] > s.infinity {
			sums[lane], from[lane] = s.infinity, offBoard
		}
	}
	if s.oneLane != nil {
		least, kept := min(sums[0], sums[1], sums[2]), false
		for _, lane := range s.oneLane {
			if kept || sums[lane] != least {
				sums[lane] = unreached
			} else {
				kept = true
			}
		}
	}
	return sums, from
}

// noteLoss sees whether the table has lost the best route at its move from
// route[0] to route[1], where it has used fuel.
func (s slip) noteLoss(route []puzzle.Cell, fuel int32, row [][3]int32, w *puzzle.Wrong) {
	at := route[1]
	sums := row[at.Col]
	switch {
	case s.infinity != 0 && fuel > s.infinity:
		w.Astray, w.Note = &at, t("Here the best route has used %d, which is more than the code's infinity of %d.",
			"최선의 경로는 여기까지 연료가 %d인데, 코드가 무한대로 쓰는 %d보다 큽니다.").With(fuel, s.infinity)
	case sums[at.Col-route[0].Col+1] > fuel:
		w.Astray, w.Note = &at, t("The best route gets here for %d and is dropped for another (%d) that may not make the same next move.",
			"최선의 경로는 여기까지 연료가 %d인데, 다음 이동을 똑같이 할 수 없는 다른 경로(연료 %d) 때문에 버려집니다.").
			With(fuel, min(sums[0], sums[1], sums[2]))
	}
}

// trace follows the table back from its answer, noting the earliest move that
// breaks a rule.
func (s slip) trace(b *puzzle.Board, came [][3]uint8, col, lane int, w *puzzle.Wrong) {
	for row := b.Rows - 1; row >= 0; row-- {
		at := puzzle.Cell{Row: row, Col: col}
		w.Route = append(w.Route, at)
		last := int(came[b.Index(at)][lane])
		if row == 0 || last == offBoard {
			break
		}
		col -= steps[lane].Col
		switch {
		case col < 0 || col == b.Cols:
			col = (col + b.Cols) % b.Cols
			w.Astray, w.Note = &at, t("It gets here by leaving one side of the board and coming in at the other.",
				"보드의 한쪽 끝으로 나가 반대쪽 끝인 여기로 들어옵니다.")
		case row > 1 && last == lane:
			w.Astray, w.Note = &at, t("It gets here by moving the same way twice running.", "같은 방향으로 두 번 연속 움직여 여기에 옵니다.")
		}
		lane = last
	}
	slices.Reverse(w.Route)
	if len(w.Route) < b.Rows {
		w.Route = nil // the answer is built on infinity, not on a route
	}
}

// recursion tries every route. Its calls are counted row by row, as making
// them would take as long as the mistake does.
type recursion struct{}

func (recursion) Run(b *puzzle.Board, _ []*puzzle.Board, right *puzzle.Solution) puzzle.Wrong {
	const tooMany = 100_000_000
	// The column beyond each side stays empty.
	above, here := make([][3]int64, b.Cols+2), make([][3]int64, b.Cols+2)
	calls := int64(b.Cols)
	for row := 1; row < b.Rows; row++ {
		above, here = here, above
		for col := 1; col <= b.Cols; col++ {
			for lane, step := range steps {
				source := col - step.Col
				n := above[source][(lane+1)%3] + above[source][(lane+2)%3]
				if row == 1 && source >= 1 && source <= b.Cols {
					n = 1
				}
				here[col][lane] = n
				calls += n
			}
		}
		if calls > tooMany {
			return puzzle.Wrong{Slow: true, Astray: &puzzle.Cell{Row: row, Col: b.Cols / 2}, Note: t(
				"Going only as far as this row takes %d calls, and each further row about doubles that.",
				"이 행까지만 가도 호출이 %d번이고, 한 행마다 약 두 배로 늘어납니다.").With(calls)}
		}
	}
	return slip{}.Run(b, nil, right)
}
