package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Explain adds the variant's own route, and the first place where that breaks a
// rule or, if it breaks none, where the table loses the best route.
func (v variant) Explain(b *puzzle.Board, _ []*puzzle.Board, best puzzle.Solution) puzzle.Wrong {
	previous := make([][3]uint8, len(b.Cells))
	var onBest []entry
	bottom := v.fill(b, func(row int, entries []entry) {
		for col := range entries {
			previous[row*b.Cols+col] = entries[col].previous
		}
		if best.Found {
			onBest = append(onBest, entries[best.Route[row].Col])
		}
	})
	col, lane := landing(bottom)
	w := puzzle.Wrong{Output: output(bottom[col].fuel[lane])}
	var moves []int
	w.Route, moves = v.walkBack(b, previous, col, lane)
	if w.Output == puzzle.NoRoute {
		w.Route = nil
	}
	w.Astray, w.Note = noteBrokenRule(w.Route, moves)
	switch {
	case w.Astray != nil:
	case best.Found:
		w.Astray, w.Note = v.noteLoss(b, best.Route, onBest)
	default:
		w.Astray = &puzzle.Cell{Row: b.Rows - 1}
		w.Note = t("No route gets here, but it takes its infinity for real fuel.",
			"여기에 오는 경로가 없는데도 무한대 값을 실제 연료로 여깁니다.")
	}
	return w
}

// walkBack returns the route to an entry of the bottom row, and the move into
// each of its cells. There is none if the entry is built on infinity.
func (v *variant) walkBack(b *puzzle.Board, previous [][3]uint8, col, lane int) (route []puzzle.Cell, moves []int) {
	route, moves = make([]puzzle.Cell, b.Rows), make([]int, b.Rows)
	for row := b.Rows - 1; row > 0; row-- {
		route[row], moves[row] = puzzle.Cell{Row: row, Col: col}, lane
		last := int(previous[row*b.Cols+col][lane])
		if last == noLane {
			return nil, nil
		}
		col, _ = v.source(col, lane, b.Cols)
		lane = last
	}
	route[0].Col = col
	return route, moves
}

func noteBrokenRule(route []puzzle.Cell, moves []int) (*puzzle.Cell, puzzle.Text) {
	for row := 1; row < len(route); row++ {
		at := route[row]
		switch {
		case puzzle.Add(route[row-1], steps[moves[row]]) != at:
			return &at, t("It gets here by leaving one side of the board and coming in at the other.",
				"보드의 한쪽 끝으로 나가 반대쪽 끝인 여기로 들어옵니다.")
		case row > 1 && moves[row] == moves[row-1]:
			return &at, t("It gets here by moving the same way twice in a row.", "같은 방향으로 두 번 연속 움직여 여기에 옵니다.")
		}
	}
	return nil, puzzle.Text{}
}

// noteLoss follows the best route, given the table's entry in each of its cells,
// to the first from which the table cannot go on as cheaply.
func (v *variant) noteLoss(b *puzzle.Board, best []puzzle.Cell, entries []entry) (*puzzle.Cell, puzzle.Text) {
	var fuel int32
	for row, at := range best {
		fuel += int32(b.At(at))
		if v.infinity != 0 && fuel > v.infinity {
			return &at, t("Here the best route has used %d, which is more than the code's infinity of %d.",
				"최적 경로는 여기까지 연료가 %d인데, 코드가 무한대로 쓰는 %d보다 큽니다.").With(fuel, v.infinity)
		}
		if row == len(best)-1 {
			break
		}
		next := best[row+1].Col - at.Col + 1
		mayGoOn := entries[row]
		mayGoOn.fuel[next] = unreached
		if mayGoOn.least() > fuel {
			return &at, t("The best route gets here for %d and is dropped for another (%d), which cannot make the same next move.",
				"최적 경로는 여기까지 연료가 %d인데, 다음 이동을 똑같이 할 수 없는 다른 경로(연료 %d) 때문에 버려집니다.").
				With(fuel, entries[row].least())
		}
	}
	return nil, puzzle.Text{}
}
