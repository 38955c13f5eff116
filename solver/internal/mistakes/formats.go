package mistakes

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// wrongFormats misread the judge's input, miss its edge cases, or misspell its output.
var wrongFormats = []entry{
	{
		id:   "swapped-sides",
		name: t("Rows and columns swapped", "행과 열의 개수를 바꿔 읽음"),
		why: t("It takes the two sizes in the wrong order. That goes unnoticed on a square board, but not on others.",
			"두 크기를 반대 순서로 읽습니다. 정사각형 보드에서는 티가 나지 않지만 다른 보드에서는 틀립니다."),
		cure:  t("Check whether the height or the width comes first, and try a board that is not square.", "세로와 가로 중 무엇이 먼저 주어지는지 확인하고, 정사각형이 아닌 보드로 시험해 보세요."),
		note:  t("It cuts the cells into rows of the wrong length, and so searches another board.", "칸들을 잘못된 길이의 행으로 나눠 읽어서 전혀 다른 보드를 탐색합니다."),
		fits:  func(k task) bool { return !k.limits.Square && grid.ParseHead(k.format.Head).Has("C") },
		codes: []code{{misread: recut}, {misread: isSquare}},
	},
	{
		id:    "square-assumed",
		name:  t("The board taken to be square", "보드가 정사각형이라고 가정"),
		why:   t("It uses the number of rows for the columns too, so it misses a part of a wide board and runs off a tall one.", "행의 개수를 열의 개수로도 써서, 가로로 긴 보드는 일부를 놓치고 세로로 긴 보드에서는 범위를 벗어납니다."),
		cure:  t("Take the width from the length of a row.", "열의 개수는 한 행의 길이에서 구하세요."),
		note:  t("It sees only as many columns as there are rows.", "열을 행의 개수만큼만 있다고 봅니다."),
		fits:  func(k task) bool { return !k.limits.Square && k.format.Head == "" },
		codes: []code{{misread: cropToSquare}},
	},
	{
		id:    "ones-as-walls",
		name:  t("1 read as a wall", "1을 벽으로 읽음"),
		why:   t("In many problems 1 is a wall, but here it is the open cell.", "1이 벽인 문제가 많지만, 이 문제에서는 1이 지나갈 수 있는 칸입니다."),
		cure:  t("Move into cells that hold 1.", "값이 1인 칸으로 이동하세요."),
		fits:  func(k task) bool { return strings.Contains(k.format.Symbols, "1=.") },
		codes: []code{{misread: invert}},
	},
	{
		id:    "high-goal",
		name:  t("E put above z", "E를 z보다 높게 처리"),
		why:   t("The goal is as high as z, not one higher, so it can be entered from y too.", "도착점의 높이는 z보다 하나 높은 것이 아니라 z와 같습니다. 그래서 y에서도 올라갈 수 있습니다."),
		cure:  t("Replace S by a and E by z before the search.", "탐색 전에 S는 a로, E는 z로 바꾸세요."),
		fits:  func(k task) bool { return k.format.Letters },
		codes: []code{{misread: raiseGoal}},
	},
	{
		id:       "start-is-goal",
		name:     t("No answer where the start is the goal", "출발점이 곧 도착점인 경우를 놓침"),
		why:      t("It looks for the goal only among the cells that it moves to. A route may have no move at all, as on a 1×1 board.", "이동해 간 칸에서만 도착했는지 확인합니다. 1×1 보드처럼 한 번도 움직이지 않는 경로도 있습니다."),
		cure:     t("Test for the goal as you take a state from the queue, the first one too.", "큐에서 꺼낼 때 도착했는지 확인하세요. 그러면 출발 상태도 검사됩니다."),
		fits:     mayStartAtGoal,
		codes:    []code{{skipsStart: true}},
		sketches: []string{"S", "..../..../..../...S"},
	},
	{
		id:    "kept-state",
		name:  t("State kept between cases", "이전 테스트 케이스의 상태가 남음"),
		why:   t("The visited table carries over from an earlier case. It never shows on the first case of an input.", "앞선 케이스의 방문 배열이 그대로 남습니다. 입력의 첫 케이스에서는 드러나지 않습니다."),
		cure:  t("Make new tables and a new queue for each case.", "케이스마다 배열과 큐를 새로 만드세요."),
		note:  t("That is where the board follows another case in one input, which has left this cell marked as visited.", "한 입력에서 이 보드 앞에 다른 케이스가 있으면, 이 칸에 방문 표시가 그대로 남아 있습니다."),
		fits:  func(k task) bool { return k.format.Cases != grid.OneCase },
		codes: []code{{keepsMarks: true}},
	},
	{
		id:    "no-label",
		name:  t("The case's label left out", "케이스 번호를 출력하지 않음"),
		why:   t("The number is right, but the problem wants the label before it.", "값은 맞지만, 그 앞에 케이스 번호도 출력해야 합니다."),
		cure:  t("Print each line just as the statement shows it, counting the cases from 1.", "문제에 나온 형식 그대로, 케이스 번호는 1부터 세어 출력하세요."),
		note:  t("The route is right; only the line is not.", "경로는 맞고 출력 형식만 틀립니다."),
		fits:  func(k task) bool { return k.format.CaseLabel != "" },
		codes: []code{{print: func(_ *grid.Problem, least int64) string { return strconv.FormatInt(least, 10) }}},
	},
	{
		id:    "no-route-text",
		name:  t("-1 printed for no route", "경로가 없을 때 -1을 출력"),
		why:   t("Most problems ask for -1, but this one has a word of its own.", "대부분의 문제는 -1을 요구하지만, 이 문제는 정해진 단어를 출력해야 합니다."),
		cure:  t("Print the statement's word, with its capitals.", "문제에 나온 단어를 대소문자까지 그대로 출력하세요."),
		note:  t("That is right, but it prints -1 for it.", "경로가 없는 것은 맞지만, 그때 -1을 출력합니다."),
		fits:  func(k task) bool { return k.format.NoRoute != "" },
		codes: printingForNoRoute(puzzle.NoRoute),
	},
	{
		id:       "no-route-missed",
		name:     t("No route not handled", "경로가 없는 경우를 처리하지 않음"),
		why:      t("It prints the goal's entry of its table, which is still as it began if the search never got there.", "배열에서 도착점의 값을 그대로 출력합니다. 도착하지 못했다면 초깃값이 나옵니다."),
		cure:     t("Check that the goal was reached before printing.", "출력하기 전에 도착점에 닿았는지 확인하세요."),
		note:     t("The search never gets here, and it prints what the table began with.", "탐색이 여기에 닿지 못해서 배열의 초깃값이 출력됩니다."),
		fits:     func(k task) bool { return k.mayLackRoute() && k.format.NoRoute == "" },
		codes:    printingForNoRoute("0", "2147483647", "1000000000", "inf", "9223372036854775807", "987654321", "Infinity", "None", "undefined"),
		sketches: []string{"S.##=#/..##=#/####=G"},
	},
}

func (k task) mayLackRoute() bool {
	wallsBlock := k.has(puzzle.Wall) && k.Breaks != grid.Any
	return !k.limits.HasRoute && (wallsBlock || k.Budget != grid.None)
}

func mayStartAtGoal(k task) bool {
	allowsSingle := k.limits.Ends == grid.InCorners && k.limits.Sides.Min <= 1 && !k.limits.NotSingle
	// Those who fill a table in order have no test for the goal.
	return (allowsSingle || k.limits.Ends == grid.Anywhere) && !k.isOneWay()
}

// recut reads the cells one by one, into rows as long as the columns are.
func recut(b *puzzle.Board) bool {
	start, goal := b.Index(b.Start), b.Index(b.Goal)
	b.Rows, b.Cols = b.Cols, b.Rows
	b.Start, b.Goal = puzzle.CellAt(b, start), puzzle.CellAt(b, goal)
	return true
}

// isSquare reads line by line, and runs off the input or off a line of any other board.
func isSquare(b *puzzle.Board) bool { return b.Rows == b.Cols }

func cropToSquare(b *puzzle.Board) bool {
	if b.Rows > b.Cols || b.Start.Col >= b.Rows {
		return false
	}
	whole := b.Clone()
	b.Cols, b.Cells = b.Rows, b.Cells[:b.Rows*b.Rows]
	puzzle.Fill(b, func(row, col int) int { return whole.At(puzzle.Cell{Row: row, Col: col}) })
	if grid.Of(b.Puzzle).Limits.Ends == grid.InCorners {
		b.Goal.Col = min(b.Goal.Col, b.Cols-1)
	}
	return true
}

// invert leaves the start open, as such code never looks at it.
func invert(b *puzzle.Board) bool {
	for i, tile := range b.Cells {
		if tile <= puzzle.Wall && i != b.Index(b.Start) {
			b.Cells[i] = puzzle.Wall - tile
		}
	}
	return true
}

func raiseGoal(b *puzzle.Board) bool {
	b.Cells[b.Index(b.Goal)]++
	return true
}

func printingForNoRoute(lines ...string) (codes []code) {
	for _, line := range lines {
		codes = append(codes, code{print: func(judge *grid.Problem, least int64) string {
			if least < 0 {
				return line
			}
			return judge.Output(least)
		}})
	}
	return codes
}
