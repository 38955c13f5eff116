package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// recursion is the variant that tries every route. Its answers are right.
type recursion struct{}

func (recursion) Run(b *puzzle.Board, _ []*puzzle.Board) puzzle.Wrong {
	if w := countCalls(b); w.Slow {
		return w
	}
	return variant{}.Run(b, nil)
}

func (recursion) Explain(b *puzzle.Board, _ []*puzzle.Board, best puzzle.Solution) puzzle.Wrong {
	if w := countCalls(b); w.Slow {
		return w
	}
	return puzzle.Wrong{Output: best.Answer, Route: best.Route}
}

// countCalls finds the row by which the recursion is Slow, if there is one. It
// counts row by row, as making the calls would take as long as the mistake does.
func countCalls(b *puzzle.Board) puzzle.Wrong {
	const tooMany = 100_000_000
	// These count the routes into each column by each move. The column beyond
	// each side stays empty.
	above, here := make([][3]int64, b.Cols+2), make([][3]int64, b.Cols+2)
	calls := int64(b.Cols)
	for row := 1; row < b.Rows; row++ {
		above, here = here, above
		for col := 1; col <= b.Cols; col++ {
			for lane, step := range steps {
				source := col - step.Col
				routes := above[source][(lane+1)%3] + above[source][(lane+2)%3]
				if row == 1 && source >= 1 && source <= b.Cols {
					routes = 1
				}
				here[col][lane] = routes
				calls += routes
			}
		}
		if calls > tooMany {
			return puzzle.Wrong{Slow: true, Astray: &puzzle.Cell{Row: row, Col: b.Cols / 2}, Note: t(
				"Going only as far as this row takes %d calls, and each further row about doubles that.",
				"이 행까지만 가도 호출이 %d번이고, 한 행마다 약 두 배로 늘어납니다.").With(calls)}
		}
	}
	return puzzle.Wrong{}
}
