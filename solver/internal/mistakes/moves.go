package mistakes

import (
	"cmp"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// wrongMoves leave a rule out, or add one.
var wrongMoves = []entry{
	{
		id:    "facing-ignored",
		name:  t("The first heading ignored", "처음 방향을 무시"),
		why:   t("The route begins facing one way, so a first move in any other is a turn already.", "처음에 바라보는 방향이 정해져 있어서, 첫 이동이 다른 방향이면 그것도 회전입니다."),
		cure:  t("Start with the given heading alone, at cost 0.", "주어진 방향 하나만 비용 0으로 놓고 시작하세요."),
		fits:  func(k task) bool { return k.Facing != grid.NoDirection && k.KeepsHeading() },
		codes: []code{{reword: func(w *grid.Words) { w.Facing = grid.NoDirection }}},
		side:  roomToTurn,
	},
	{
		id:   "first-turn",
		name: t("The first move charged as a turn", "첫 이동을 회전으로 계산"),
		why: t("The search begins with a made-up heading, and a first move in any other direction pays for a turn.",
			"임의의 방향을 정해 놓고 시작해서, 첫 이동이 그 방향과 다르면 회전 비용을 냅니다."),
		cure:     t("Start with every heading at cost 0.", "출발점의 모든 방향을 비용 0으로 놓고 시작하세요."),
		fits:     func(k task) bool { return k.Facing == grid.NoDirection && k.Turn > 0 },
		codes:    []code{{amend: chargeFirstMove}, {reword: faceRight}, {reword: faceDown}},
		side:     roomToTurn,
		sketches: []string{aroundABlock},
	},
	{
		id:       "turn-only",
		name:     t("A turning move charged only the turn", "꺾는 이동에 회전 비용만 계산"),
		why:      t("A turn comes on top of the move that follows it; it does not replace it.", "회전 비용은 이동 비용을 대신하는 것이 아니라 그 위에 더해집니다."),
		cure:     t("Charge a move that turns both the turn and the move.", "꺾는 이동에는 회전 비용과 이동 비용을 모두 더하세요."),
		fits:     func(k task) bool { return k.Turn > 0 && k.Step > 0 },
		codes:    []code{{amend: chargeTurnOnly}},
		side:     roomToTurn,
		sketches: []string{aroundABlock},
	},
	{
		id:    "turns-back",
		name:  t("Turning straight back allowed", "바로 뒤로 도는 것을 허용"),
		why:   t("It takes any change of direction for a turn. A step back and forth then begins a new run, which the rules forbid.", "방향이 바뀌기만 하면 회전으로 칩니다. 그러면 뒤로 갔다 오는 것만으로 직진 횟수가 초기화되는데, 이는 규칙 위반입니다."),
		cure:  t("Skip the direction opposite to the last one.", "직전 방향의 반대 방향은 건너뛰세요."),
		fits:  func(k task) bool { return k.NoReverse && !k.isOneWay() },
		codes: []code{{reword: func(w *grid.Words) { w.NoReverse = false }}},
		flat:  strips,
		side:  func(w grid.Words) int { return w.MaxRun + 3 },
		build: overAWall,
	},
	{
		id:       "mid-slide",
		name:     t("The goal counted in mid-slide", "미끄러지는 도중에 도착 처리"),
		why:      t("A slide that passes over the goal does not arrive. It must stop there.", "도착점을 지나치기만 해서는 도착이 아닙니다. 그 칸에서 멈춰야 합니다."),
		cure:     t("Slide to the end first, and only then test for the goal.", "끝까지 미끄러진 다음에 도착했는지 확인하세요."),
		note:     t("It stops here, though nothing stops the slide.", "앞을 막는 것이 없는데 여기서 멈춥니다."),
		fits:     func(k task) bool { return k.Gait == grid.Sliding },
		codes:    []code{{amend: stopAtGoal}},
		sketches: []string{"S.G./..../..#./...."},
	},
	{
		id:    "no-diagonals",
		name:  t("Four directions in place of eight", "여덟 방향 대신 네 방향만 탐색"),
		why:   t("A diagonal is one move here, like any other.", "이 문제에서는 대각선도 한 번의 이동입니다."),
		cure:  t("List all eight offsets.", "방향 배열에 여덟 방향을 모두 넣으세요."),
		fits:  func(k task) bool { return k.Directions == grid.King },
		codes: []code{{reword: func(w *grid.Words) { w.Directions = grid.Sides }}},
		side:  roomToTurn,
	},
	{
		id:    "no-squeeze",
		name:  t("No diagonal between two walls", "두 벽 사이의 대각선을 막음"),
		why:   t("A move needs only its landing cell, so a diagonal may pass between two walls.", "도착하는 칸만 비어 있으면 되므로 두 벽 사이도 대각선으로 지나갈 수 있습니다."),
		cure:  t("Test the landing cell alone.", "도착하는 칸만 검사하세요."),
		fits:  func(k task) bool { return k.Directions&^grid.Sides != 0 && k.has(puzzle.Wall) },
		codes: []code{{amend: refuseSqueeze}},
	},
	{
		id:    "missing-leap",
		name:  t("A knight's move missing", "나이트의 이동 하나가 빠짐"),
		why:   t("One wrong sign in the list of offsets gives one move twice, and another never.", "방향 배열에서 부호 하나를 틀리면 한 이동은 두 번 들어가고 다른 하나는 빠집니다."),
		cure:  t("Check that all eight of (±1, ±2) and (±2, ±1) are there.", "(±1, ±2)와 (±2, ±1) 여덟 가지가 모두 있는지 확인하세요."),
		fits:  func(k task) bool { return k.Gait == grid.Leaping || k.Jumps > 0 },
		codes: missingEachLeap(),
	},
	{
		id:    "steep-descent",
		name:  t("The way down limited too", "내려갈 때도 높이 차를 제한"),
		why:   t("It compares the absolute difference, but only climbing has a limit. A route may drop any height.", "높이 차의 절댓값을 비교하지만 제한은 오를 때만 있습니다. 내려갈 때는 얼마든지 내려갈 수 있습니다."),
		cure:  t("Compare next - here, without abs.", "절댓값을 씌우지 말고 다음 높이 - 현재 높이를 비교하세요."),
		fits:  func(k task) bool { return k.Climb != grid.None },
		codes: []code{{amend: refuseDrop}},
	},
	{
		id:       "walled-start",
		name:     t("A wall at the start not checked", "출발 칸이 벽인지 확인하지 않음"),
		why:      t("It tests each cell that it moves into, and so never the first. No route begins on a wall.", "이동해 들어가는 칸만 검사하므로 출발 칸은 검사에서 빠집니다. 벽에서는 출발할 수 없습니다."),
		cure:     t("Test the first cell before the search.", "탐색을 시작하기 전에 출발 칸을 검사하세요."),
		fits:     func(k task) bool { return !k.puzzle.OpenEnds && k.From == "" && k.has(puzzle.Wall) },
		codes:    []code{{misread: openStart}},
		sketches: []string{"#../.../..G"},
	},
}

// overAWall is a move too wide for one run, and has its last row shut.
func overAWall(w grid.Words) string {
	cols := min(w.MaxRun, longestSide) + 2
	return strings.Repeat(strings.Repeat(".", cols)+"/", min(w.MinRun, longestSide)) + strings.Repeat("#", cols-1) + "G"
}

func chargeFirstMove(r *grid.Rules, from grid.Walker, _ int64, m *grid.Move) {
	if from.Heading == grid.NoDirection {
		m.Cost += int64(r.Turn)
	}
}

func faceRight(w *grid.Words) { w.Facing = 2 }

func faceDown(w *grid.Words) { w.Facing = 4 }

func chargeTurnOnly(r *grid.Rules, _ grid.Walker, _ int64, m *grid.Move) {
	if m.Turns > 0 {
		m.Cost -= int64(r.Step)
	}
}

func stopAtGoal(r *grid.Rules, from grid.Walker, _ int64, m *grid.Move) {
	step := puzzle.Cell{Row: cmp.Compare(m.To.Cell.Row, from.Cell.Row), Col: cmp.Compare(m.To.Cell.Col, from.Cell.Col)}
	for c := puzzle.Add(from.Cell, step); c != m.To.Cell; c = puzzle.Add(c, step) {
		if r.IsGoalCell(c) {
			m.To.Cell = c
			return
		}
	}
}

func refuseSqueeze(r *grid.Rules, from grid.Walker, _ int64, m *grid.Move) {
	isWall := func(row, col int) bool { return r.Board.At(puzzle.Cell{Row: row, Col: col}) == int(r.Wall()) }
	here, to := from.Cell, m.To.Cell
	isDiagonal := here.Row != to.Row && here.Col != to.Col && !m.Jumped
	if isDiagonal && isWall(here.Row, to.Col) && isWall(to.Row, here.Col) {
		m.Refused = grid.IntoWall
	}
}

// missingEachLeap begins with the moves down and right, which are missed most on the way to the last cell.
func missingEachLeap() (codes []code) {
	for i := range grid.KnightSteps {
		missing := grid.KnightSteps[(i+2)%len(grid.KnightSteps)]
		c := code{amend: func(_ *grid.Rules, from grid.Walker, _ int64, m *grid.Move) {
			if puzzle.Sub(m.To.Cell, from.Cell) == missing {
				m.Refused = grid.NoJumpLeft
			}
		}}
		if missing.Row+missing.Col < 0 {
			c.only = func(k task) bool { return k.limits.Ends != grid.InCorners } // a leap back is hardly ever missed there
		}
		codes = append(codes, c)
	}
	return codes
}

func refuseDrop(r *grid.Rules, from grid.Walker, spent int64, m *grid.Move) {
	if r.Rise(m.To.Cell, from.Cell) > r.MostRise(spent) {
		m.Refused = grid.TooSteep
	}
}

func openStart(b *puzzle.Board) bool {
	if start := &b.Cells[b.Index(b.Start)]; *start == grid.WordsOf(b).Wall() {
		*start = uint16(b.Puzzle.Blank)
	}
	return true
}
