package grid

import (
	"cmp"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Ends is where a judge puts the start and the goal.
type Ends uint8

// The places of the ends.
const (
	InCorners Ends = iota // the first cell and the last
	Anywhere
	Apart     // anywhere, but not in one cell
	InsideRim // bottom left and top right, within a wall that runs round the board
)

// Range is the least and the most of something. The zero Range is no limit.
type Range struct{ Min, Max int }

func (r Range) excludes(n int) bool { return r != Range{} && (n < r.Min || n > r.Max) }

// Limits are what a judge promises of its boards.
type Limits struct {
	Sides Range
	// MaxRows is 0 where it is Sides.Max.
	MaxRows int
	// Square is true where rows and columns are equal, and NotSingle where a board is never 1×1.
	Square, NotSingle bool
	Numbers           Range
	// Param's Max is 0 where it is the number of cells.
	Param Range
	Ends  Ends
	// These hold the symbols of the tiles that a board has exactly once, at least once and never.
	Once, Some, Never string
	HasRoute          bool
}

// ParamRange is the range of the parameter on a board of some cells.
func (l Limits) ParamRange(cells int) Range { return Range{l.Param.Min, cmp.Or(l.Param.Max, cells)} }

// Broken lists the limits that a board breaks, given its solution.
func (p *Problem) Broken(b *puzzle.Board, s puzzle.Solution) (broken []puzzle.Text) {
	l := p.Limits
	add := func(breaks bool, limit puzzle.Text, args ...any) {
		if breaks {
			broken = append(broken, limit.With(args...))
		}
	}
	add(l.Square && b.Rows != b.Cols, t("The original problem's boards are square.", "원래 문제의 보드는 정사각형입니다."))
	add(l.Sides.excludes(b.Rows) || l.Sides.excludes(b.Cols),
		t("The original problem's boards are %d to %d cells a side.", "원래 문제의 보드는 한 변이 %d~%d칸입니다."), l.Sides.Min, l.Sides.Max)
	add(l.MaxRows > 0 && b.Rows > l.MaxRows, t("The original problem's boards have at most %d rows.", "원래 문제의 보드는 최대 %d행입니다."), l.MaxRows)
	add(l.NotSingle && len(b.Cells) == 1, t("The original problem's boards have more than one cell.", "원래 문제의 보드는 두 칸 이상입니다."))
	add(l.Numbers != Range{} && puzzle.FirstOutside(b.Cells, l.Numbers.Min, l.Numbers.Max) >= 0,
		t("The original problem's cells hold %d to %d.", "원래 문제에서 칸의 값은 %d~%d입니다."), l.Numbers.Min, l.Numbers.Max)
	for i, param := range b.Puzzle.Params {
		allowed := l.ParamRange(len(b.Cells))
		add(allowed.excludes(b.Params[i]), t("The original problem's %s is %d to %d.", "원래 문제의 %s 범위는 %d~%d입니다."), param.Name, allowed.Min, allowed.Max)
	}
	add(l.Ends == InCorners && !inCorners(b), t("The original problem's routes run from the top-left cell to the bottom-right one.",
		"원래 문제의 경로는 왼쪽 위 칸에서 오른쪽 아래 칸으로 갑니다."))
	add(l.Ends == Apart && b.Puzzle.To == "" && b.Start == b.Goal, t("The original problem's start and goal are different cells.", "원래 문제의 출발점과 도착점은 서로 다른 칸입니다."))
	add(l.Ends == InsideRim && !insideRim(b), t("The original problem's boards are walled round, with the start at the bottom left and the goal at the top right.",
		"원래 문제의 보드는 벽으로 둘러싸여 있고, 출발점은 왼쪽 아래, 도착점은 오른쪽 위입니다."))
	add(p.Format.Letters && (b.At(b.Start) != 0 || b.At(b.Goal) != b.Puzzle.MaxCell),
		t("The original problem's start has height 0 and its goal height %d.", "원래 문제에서 출발점의 높이는 0, 도착점의 높이는 %d입니다."), b.Puzzle.MaxCell)
	broken = append(broken, l.brokenCounts(b)...)
	add(l.HasRoute && !s.Found, t("The original problem's boards always have a route.", "원래 문제의 보드에는 항상 길이 있습니다."))
	return broken
}

func (l Limits) brokenCounts(b *puzzle.Board) (broken []puzzle.Text) {
	if l.Once+l.Some+l.Never == "" {
		return nil
	}
	var counts [len(puzzle.TileSymbols)]int
	for _, value := range b.Cells {
		counts[value]++
	}
	for _, tile := range b.Puzzle.Tiles {
		among := func(symbols string) bool { return strings.IndexByte(symbols, tile.Symbol) >= 0 }
		switch count := counts[tile.Value]; {
		case among(l.Once) && count != 1:
			broken = append(broken, t("The original problem's boards have exactly one %s.", "원래 문제의 보드에는 %s 칸이 정확히 하나 있습니다.").With(tile.Name))
		case among(l.Some) && count == 0:
			broken = append(broken, t("The original problem's boards have at least one %s.", "원래 문제의 보드에는 %s 칸이 하나 이상 있습니다.").With(tile.Name))
		case among(l.Never) && count > 0:
			broken = append(broken, t("The original problem's boards have no %s.", "원래 문제의 보드에는 %s 칸이 없습니다.").With(tile.Name))
		}
	}
	return broken
}

func inCorners(b *puzzle.Board) bool {
	return b.Start == puzzle.Cell{} && b.Index(b.Goal) == len(b.Cells)-1
}

func insideRim(b *puzzle.Board) bool {
	for i, value := range b.Cells {
		c := puzzle.CellAt(b, i)
		onRim := min(c.Row, c.Col, b.Rows-1-c.Row, b.Cols-1-c.Col) == 0
		if onRim && value != puzzle.Wall {
			return false
		}
	}
	return b.Start == puzzle.Cell{Row: b.Rows - 2, Col: 1} && b.Goal == puzzle.Cell{Row: 1, Col: b.Cols - 2}
}
