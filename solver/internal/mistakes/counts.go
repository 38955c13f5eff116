package mistakes

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// aroundABlock is a sketch for mistakes that show on any route.
const aroundABlock = "S.../.##./.##./...G"

// wrongCounts are off by one in a rule.
var wrongCounts = []entry{
	{
		id:       "start-unpaid",
		name:     t("The first cell not counted", "출발 칸을 세지 않음"),
		why:      t("It starts from 0, but here the first cell counts like any other.", "0에서 시작하지만, 이 문제에서는 출발 칸도 다른 칸과 똑같이 셉니다."),
		cure:     t("Begin with what the first cell costs.", "출발 칸의 비용을 초깃값으로 놓고 시작하세요."),
		fits:     func(k task) bool { return k.PayStart },
		codes:    []code{{reword: func(w *grid.Words) { w.PayStart = false }}},
		sketches: []string{aroundABlock},
	},
	{
		id:       "start-paid",
		name:     t("The first cell counted", "출발 칸까지 셈"),
		why:      t("Only moves cost anything here, and no move enters the first cell.", "이 문제에서는 이동할 때만 비용이 드는데, 출발 칸은 이동해서 들어가는 칸이 아닙니다."),
		cure:     t("Begin with a cost of 0.", "비용 0에서 시작하세요."),
		fits:     func(k task) bool { return !k.PayStart && (k.Step > 0 || k.Cells == puzzle.Numbers) },
		codes:    []code{{reword: func(w *grid.Words) { w.PayStart = true }}},
		sketches: []string{aroundABlock},
	},
	{
		id:       "extra-break",
		name:     t("One break too many", "벽을 한 번 더 부숨"),
		why:      t("It tests used <= K before it breaks a wall, which lets a route that has used all K break one more.", "부수기 전에 부순 횟수 <= K인지 확인해서, 이미 K번 부순 경로도 한 번 더 부숩니다."),
		cure:     t("Break a wall only while used < K.", "부순 횟수 < K일 때만 벽을 부수세요."),
		fits:     func(k task) bool { return k.Breaks > 0 },
		codes:    []code{{reword: func(w *grid.Words) { w.Breaks++ }}},
		sketches: []string{"S.#=./..#=./..#=G"},
		side:     func(w grid.Words) int { return w.Breaks + 2 },
	},
	{
		id:       "missing-break",
		name:     t("One break too few", "벽을 한 번 덜 부숨"),
		why:      t("It has K layers, but a route can have used 0 to K breaks. The last break is never made.", "배열의 층을 K개만 두었지만 부순 횟수는 0부터 K까지입니다. 마지막 한 번을 쓰지 못합니다."),
		cure:     t("Make K + 1 layers, and allow a break while used < K.", "층을 K + 1개 만들고, 부순 횟수 < K이면 부술 수 있게 하세요."),
		fits:     func(k task) bool { return k.Breaks > 1 },
		codes:    []code{{reword: func(w *grid.Words) { w.Breaks = max(w.Breaks-1, 0) }}},
		sketches: []string{"S.=./..=./..=G"},
		side:     func(w grid.Words) int { return w.Breaks + 2 },
	},
	{
		id:    "extra-jump",
		name:  t("One jump too many", "점프를 한 번 더 함"),
		why:   t("It tests used <= K before it jumps, which lets a route that has used all K jump once more.", "점프하기 전에 점프 횟수 <= K인지 확인해서, 이미 K번 뛴 경로도 한 번 더 뜁니다."),
		cure:  t("Jump only while used < K.", "점프 횟수 < K일 때만 점프하세요."),
		fits:  func(k task) bool { return k.Jumps > 0 },
		codes: []code{{reword: func(w *grid.Words) { w.Jumps++ }}},
		side:  roomToJump,
	},
	{
		id:    "missing-jump",
		name:  t("One jump too few", "점프를 한 번 덜 함"),
		why:   t("It has K layers, but a route can have used 0 to K jumps. The last jump is never made.", "배열의 층을 K개만 두었지만 점프 횟수는 0부터 K까지입니다. 마지막 한 번을 쓰지 못합니다."),
		cure:  t("Make K + 1 layers, and allow a jump while used < K.", "층을 K + 1개 만들고, 점프 횟수 < K이면 뛸 수 있게 하세요."),
		fits:  func(k task) bool { return k.Jumps > 1 },
		codes: []code{{reword: func(w *grid.Words) { w.Jumps = max(w.Jumps-1, 0) }}},
		side:  roomToJump,
	},
	{
		id:    "long-run",
		name:  t("A run one move too long", "직진을 한 칸 더 허용"),
		why:   t("It counts a run from 0 after a turn, but the move that turns is the new run's first.", "꺾은 뒤의 직진 횟수를 0부터 세지만, 꺾는 이동이 곧 새 직진의 첫 번째 이동입니다."),
		cure:  t("Set the run to 1 on a turn, and go straight on only while it is below the maximum.", "꺾을 때 횟수를 1로 놓고, 최대 횟수보다 작을 때만 직진하세요."),
		fits:  func(k task) bool { return k.MaxRun > 0 },
		codes: []code{{reword: func(w *grid.Words) { w.MaxRun++ }}},
		flat:  strips,
		side:  func(w grid.Words) int { return w.MaxRun + 2 },
	},
	{
		id:    "short-run",
		name:  t("A run cut one move short", "직진을 한 칸 덜 허용"),
		why:   t("It counts the cells of a run, where the limit is on its moves, so the longest run is refused.", "제한은 이동 횟수에 걸려 있는데 칸 수를 세어서, 최대 길이의 직진을 막습니다."),
		cure:  t("Count moves, from 0 at the start, and allow a run that equals the maximum.", "출발점에서 0부터 이동 횟수를 세고, 최대 횟수와 같은 직진까지 허용하세요."),
		fits:  func(k task) bool { return k.MaxRun > 1 },
		codes: []code{{reword: func(w *grid.Words) { w.MaxRun-- }}},
		flat:  strips,
		side:  func(w grid.Words) int { return w.MaxRun + 2 },
	},
	{
		id:    "early-turn",
		name:  t("A turn one move too soon", "한 칸 일찍 꺾음"),
		why:   t("It counts the cells of a run, where the minimum is on its moves, so a run that is one short may turn.", "최소 조건은 이동 횟수에 걸려 있는데 칸 수를 세어서, 한 번 모자란 직진에서도 꺾습니다."),
		cure:  t("Turn only once the run has its minimum number of moves.", "직진한 이동 횟수가 최소 횟수 이상일 때만 꺾으세요."),
		fits:  func(k task) bool { return k.MinRun > 1 },
		codes: []code{{reword: func(w *grid.Words) { w.MinRun-- }}},
		side:  roomToTurn,
	},
	{
		id:    "early-stop",
		name:  t("The minimum run not checked at the goal", "도착할 때 최소 직진 횟수를 확인하지 않음"),
		why:   t("A run must be long enough before the route ends, just as before it turns.", "꺾을 때와 마찬가지로, 멈출 때도 최소 횟수만큼 직진한 뒤여야 합니다."),
		cure:  t("Accept the goal only once the run has its minimum number of moves.", "직진 횟수가 최소 횟수 이상일 때만 도착으로 인정하세요."),
		fits:  func(k task) bool { return k.MinRun > 1 },
		codes: []code{{ends: endsInAnyRun}},
		side:  roomToTurn,
	},
	{
		id:    "strict-budget",
		name:  t("< for the budget", "제한을 < 로 비교"),
		why:   t("A route that costs exactly the limit is allowed.", "비용이 제한과 정확히 같은 경로도 허용됩니다."),
		cure:  t("Compare with <=.", "<= 로 비교하세요."),
		fits:  func(k task) bool { return k.Budget > 0 },
		codes: []code{{amend: refuseWholeBudget}},
		flat:  asLongAsTheBudget,
	},
	{
		id:    "no-budget",
		name:  t("The budget not checked", "제한을 확인하지 않음"),
		why:   t("It prints the best route's cost even where that is over the limit.", "최적 경로의 비용이 제한을 넘어도 그대로 출력합니다."),
		cure:  t("Compare the result with the limit before printing, whichever way it was found.", "어떤 방법으로 구한 값이든 출력하기 전에 제한과 비교하세요."),
		fits:  func(k task) bool { return k.Budget != grid.None && k.Climb != grid.ByBudget },
		codes: []code{{reword: func(w *grid.Words) { w.Budget = grid.None }}},
		flat:  asLongAsTheBudget,
	},
	{
		id:    "strict-climb",
		name:  t("< for the climb", "높이 차를 < 로 비교"),
		why:   t("A rise that equals the limit is allowed.", "높이 차가 제한과 정확히 같아도 오를 수 있습니다."),
		cure:  t("Allow a move when next - here <= the limit.", "다음 높이 - 현재 높이 <= 제한이면 이동하세요."),
		fits:  func(k task) bool { return k.Climb != grid.None },
		codes: []code{{amend: refuseWholeClimb}},
	},
}

func roomToJump(w grid.Words) int { return 3*w.Jumps/2 + 3 }

// strips are as long as the longest run, and a cell longer.
func strips(w grid.Words) []size {
	return []size{{1, w.MaxRun + 1}, {1, w.MaxRun + 2}, {w.MinRun + 1, w.MaxRun + 2}}
}

// asLongAsTheBudget are strips whose moves use it up, and pass it.
func asLongAsTheBudget(w grid.Words) []size {
	price := w.Step
	if w.Cells == puzzle.Numbers {
		price++
	}
	moves := w.Budget / max(price, 1)
	return []size{{1, moves}, {1, moves + 1}, {1, moves + 2}}
}

func endsInAnyRun(r *grid.Rules, w grid.Walker) bool {
	w.Run = 0
	return r.Ends(w)
}

func refuseWholeBudget(r *grid.Rules, _ grid.Walker, spent int64, m *grid.Move) {
	if spent+m.Cost == int64(r.Budget) {
		m.Refused = grid.OverBudget
	}
}

func refuseWholeClimb(r *grid.Rules, from grid.Walker, spent int64, m *grid.Move) {
	if r.Rise(from.Cell, m.To.Cell) == r.MostRise(spent) {
		m.Refused = grid.TooSteep
	}
}
