package culprit

import (
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Compare is Find for a table that a program printed. It returns nil for a table
// that is right, and an error for a text that it cannot match with the board.
func Compare(b *solver.Board, printed string) (*Culprit, error) {
	const mostBytes = 1 << 20
	if err := b.Check(); err != nil {
		return nil, err
	}
	var forward, backward *graph
	if len(printed) <= mostBytes && len(b.Cells) <= mostStates {
		forward, backward = searchBothWays(b)
	}
	if forward == nil {
		return nil, text.Fail(t("a table is compared up to 1 MB and 50,000 states; print one for a smaller board",
			"표는 1MB, 상태 50,000개까지만 비교합니다. 더 작은 보드에서 출력해 주세요"))
	}
	table, err := readPrinted(printed)
	if err != nil {
		return nil, err
	}
	var best *comparison
	for _, l := range table.layouts(b) {
		cells := table.byCell(b, l)
		for _, c := range countings(forward) {
			g := forward
			if c.isBackward {
				g = backward
			}
			best = bestScale(best, cells, g, c)
		}
	}
	if best == nil {
		return nil, text.Fail(t("expected %d rows of %d numbers, with or without a border: one such block for each layer, or nested lists",
			"숫자 %[2]d개씩 %[1]d줄이어야 합니다(테두리는 있어도 됩니다). 층이 여럿이면 층마다 한 묶음씩 쓰거나 다차원 배열로 써 주세요").With(b.Rows, b.Cols))
	}
	if best.wrong != nil && best.right == 0 {
		return nil, text.Fail(t("no number in this table is a cost on this board", "이 표에는 이 보드의 비용과 맞는 숫자가 하나도 없습니다"))
	}
	return best.culprit(), nil
}

// bestScale returns the comparison that explains most, and the earlier one of equals.
func bestScale(best *comparison, cells [][]int64, g *graph, c counting) *comparison {
	if g == nil {
		return best
	}
	for _, s := range scales(g) {
		next := &comparison{meter: meter{g, c, s}, cells: cells}
		next.judge()
		if best == nil || next.explainsMore(best) {
			best = next
		}
	}
	return best
}

// comparison holds a printed table against the right one, by the least value of each cell.
type comparison struct {
	meter
	cells [][]int64
	// right counts the cells that agree.
	right int
	// wrong is the cell that disagrees at the least cost, or nil.
	wrong *spot
}

func (c *comparison) explainsMore(other *comparison) bool {
	if c.right == other.right {
		return c.wrong == nil && other.wrong != nil
	}
	return c.right > other.right
}

// printed is the least cost that the table gives a cell, or none.
func (c *comparison) printed(cell solver.Cell) (cost int64) {
	cost = none
	for _, raw := range c.cells[c.board.Index(cell)] {
		if !c.isBlank(raw, cell) && (cost == none || c.costOf(raw) < cost) {
			cost = c.costOf(raw)
		}
	}
	return cost
}

// isBlank reports whether a number stands for no value, as -1, 0 and 2147483647 may.
func (c *comparison) isBlank(raw int64, cell solver.Cell) bool {
	if raw == none {
		return true
	}
	least := c.least(cell)
	if least != nil && c.spotOf(least.node).cost == c.costOf(raw) {
		return false
	}
	isWallAsRead := least == nil && c.tile(cell) == '#' && raw == 1
	return raw == 0 || raw == -1 || isWallAsRead || looksInfinite(raw)
}

func looksInfinite(raw int64) bool {
	for power := int64(10_000); power <= surelyInfinity; power *= 10 {
		if raw == power || raw == power-1 {
			return true
		}
	}
	return raw == 999 || raw >= surelyInfinity
}

func (c *comparison) judge() {
	hasAnswer := false
	for _, a := range c.best {
		hasAnswer = hasAnswer || c.ends(a.state) && c.printed(a.cell) == c.spotOf(a.node).cost
	}
	for i := range c.cells {
		cell := solver.Cell{Row: i / c.board.Cols, Col: i % c.board.Cols}
		printed, least := c.printed(cell), c.least(cell)
		switch {
		case least == nil && printed == none:
		case least == nil:
			c.noteWrong(cell, printed)
		case printed == c.spotOf(least.node).cost:
			c.right++
		case least.moves == 0 && printed == none:
		case printed != none && printed < c.spotOf(least.node).cost:
			c.noteWrong(cell, printed)
		case c.isPastTheEnd(least), printed == none && hasAnswer:
		default:
			c.noteWrong(cell, c.spotOf(least.node).cost)
		}
	}
}

// isPastTheEnd reports whether a search may stop before it has settled an arrival.
func (c *comparison) isPastTheEnd(a *arrival) bool {
	if len(c.best) == 0 {
		return c.budget != none && a.cost > c.budget
	}
	isGoalTooDear := a == c.best[0] && c.printed(a.cell) != none
	return a.cost >= c.best[0].cost && !isGoalTooDear
}

func (c *comparison) noteWrong(cell solver.Cell, cost int64) {
	if c.wrong == nil || cost < c.wrong.cost {
		c.wrong = &spot{cell, cost}
	}
}

func (c *comparison) culprit() *Culprit {
	if c.wrong == nil {
		return nil
	}
	cell := c.wrong.cell
	found, place := &Culprit{Cell: cell}, text.Pair(c.board, cell)
	printed, least := c.printed(cell), c.least(cell)
	if least == nil {
		found.Says = t("The table has %[2]d at %[1]s, which no legal route reaches.",
			"표의 %[1]s 칸에 값(%[2]d)이 있지만, 규칙대로는 갈 수 없는 칸입니다.").With(place, c.raw(printed))
		return found
	}
	found.Route = least.route()
	right := c.raw(c.spotOf(least.node).cost)
	if printed == none {
		found.Says = t("The table has nothing at %s, which the best route reaches with %d.",
			"표의 %s 칸이 비어 있지만, 최적 경로가 그 칸에 도착할 때의 값은 %d입니다.").With(place, right)
		return found
	}
	found.Says = t("The table's best at %s is %d, where %d is right.",
		"표의 %s 칸에서 가장 좋은 값은 %d인데, 맞는 값은 %d입니다.").With(place, c.raw(printed), right)
	return found
}
