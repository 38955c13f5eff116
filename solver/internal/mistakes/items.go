package mistakes

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const allKeys = grid.PulledLever - 1

// wrongItems are the mistakes with keys, the lever, the sword and exits.
var wrongItems = []entry{
	{
		id: "forgets-keys", item: puzzle.FirstKey,
		name:     t("The keys left out of the visited table", "방문 배열에 열쇠 상태가 없음"),
		why:      t("A route that has fetched a key must often go back the way it came, and those cells are marked already.", "열쇠를 주운 뒤에는 왔던 길을 되돌아가야 할 때가 많은데, 그 칸들에는 이미 방문 표시가 있습니다."),
		cure:     t("Keep the keys as a bit mask: visited[row][col][keys].", "열쇠를 비트마스크로 나타내어 상태에 넣으세요: visited[행][열][열쇠]."),
		fits:     always,
		codes:    []code{{forget: func(w grid.Walker) grid.Walker { return without(w, allKeys) }}},
		byOrder:  true,
		sketches: []string{"S.A.G/.####/..a##", "a.SAG"},
	},
	{
		id: "shared-keys", item: puzzle.FirstKey,
		name:     t("One set of keys for all routes", "모든 경로가 열쇠를 공유"),
		why:      t("The keys are kept outside the queue, so a key that one route finds opens doors for another that never fetched it.", "열쇠를 큐 바깥의 변수에 저장해서, 한 경로가 주운 열쇠로 다른 경로가 문을 엽니다."),
		cure:     t("Put the keys in each entry of the queue.", "열쇠 상태를 큐의 원소마다 따로 넣으세요."),
		fits:     always,
		codes:    []code{{sharesKeys: true}},
		sketches: []string{"S...A/.###./a###G", "aS..AG"},
	},
	{
		id: "key-used-up", item: puzzle.FirstKey,
		name:     t("A key used up by its door", "문을 열면 열쇠가 사라짐"),
		why:      t("A key is kept, and opens every door of its letter any number of times.", "열쇠는 없어지지 않으며, 같은 글자의 문을 몇 번이든 열 수 있습니다."),
		cure:     t("Test the key's bit at a door, and leave it set.", "문에서는 열쇠의 비트를 확인만 하고 지우지 마세요."),
		fits:     always,
		codes:    []code{{amend: useKeyUp}},
		sketches: []string{"Sa.A./####A/####G", "SaAAG"},
	},
	{
		id: "one-exit", item: puzzle.Exit,
		name:     t("Only one exit kept", "출구를 하나만 기억"),
		why:      t("It stores the exit's place while it reads, so the last one overwrites the others. Any exit will do, and another may be nearer.", "입력을 읽으며 출구의 위치를 변수 하나에 저장해서 마지막 출구만 남습니다. 어느 출구로 나가도 되고, 다른 출구가 더 가까울 수 있습니다."),
		cure:     t("Stop at any cell that is an exit.", "출구인 칸이면 어디서든 탐색을 끝내세요."),
		fits:     func(k task) bool { return k.To == "exits" },
		codes:    []code{{misread: keepLastExit}},
		sketches: []string{"S.G/.../..G"},
	},
	{
		id: "start-blocks", item: puzzle.FirstKey,
		name:     t("The start's cell not walked over", "출발 칸을 다시 지나가지 못함"),
		why:      t("The start has a symbol of its own, which the code does not take for an open cell. A route may have to cross it again.", "출발 칸은 기호가 달라서 빈 칸으로 취급되지 않습니다. 하지만 경로가 그 칸을 다시 지나야 할 수 있습니다."),
		cure:     t("Once you have noted the start, make its cell an open one.", "출발 위치를 기록한 뒤 그 칸을 빈 칸으로 바꾸세요."),
		fits:     func(k task) bool { return k.format.Symbols != "" && k.limits.Ends == grid.Apart },
		codes:    []code{{amend: refuseStart}},
		sketches: []string{"a.S.A/####./####G"},
	},
	{
		id: "forgets-lever", item: puzzle.Lever,
		name:     t("One visited table before and after the lever", "레버 전후에 같은 방문 배열을 사용"),
		why:      t("The way from the lever to the goal may cross cells that the way to the lever has marked.", "레버에서 도착점으로 가는 길이, 레버를 찾으며 이미 방문 표시한 칸을 지날 수 있습니다."),
		cure:     t("Search twice, each time with a new table, or add the lever to the state.", "방문 배열을 새로 만들어 두 번 탐색하거나, 레버를 당겼는지를 상태에 넣으세요."),
		fits:     always,
		codes:    []code{{forget: func(w grid.Walker) grid.Walker { return without(w, grid.PulledLever) }}},
		byOrder:  true,
		sketches: []string{"S...G/.####/..!##", "!.S.G"},
	},
	{
		id: "lever-skipped", item: puzzle.Lever,
		name:     t("The goal accepted before the lever", "레버를 당기기 전에 도착 처리"),
		why:      t("It stops as soon as it meets the goal, but a route must have visited the lever by then.", "도착점을 만나자마자 탐색을 끝내지만, 그 전에 레버에 들러야 합니다."),
		cure:     t("Accept the goal only once the lever is pulled.", "레버를 당긴 뒤에만 도착으로 인정하세요."),
		fits:     always,
		codes:    []code{{ends: endsWithoutLever}},
		sketches: []string{"S...G/.###./..!.."},
	},
	{
		id: "goal-blocks", item: puzzle.Lever,
		name:     t("The goal a wall until the lever is pulled", "레버를 당기기 전에는 도착점을 벽으로 취급"),
		why:      t("A route may pass over the goal on its way to the lever, and come back.", "레버로 가는 길에 도착점을 지나갔다가 돌아와도 됩니다."),
		cure:     t("Treat the goal as an open cell while you look for the lever.", "레버를 찾는 동안에는 도착점을 빈 칸으로 취급하세요."),
		fits:     always,
		codes:    []code{{amend: refuseEarlyGoal}},
		sketches: []string{"S.G../####./####!", "S.G.!"},
	},
	{
		id: "forgets-sword", item: puzzle.Sword,
		name:     t("The sword left out of the visited table", "방문 배열에 검이 있는지가 없음"),
		why:      t("With the sword, the best way on may lead through cells that routes without it have marked.", "검을 얻은 뒤의 최단 경로가, 검 없이 먼저 지나가며 방문 표시한 칸을 지날 수 있습니다."),
		cure:     t("Mark the two cases apart: visited[row][col][sword].", "검이 있을 때와 없을 때를 따로 표시하세요: visited[행][열][검]."),
		fits:     always,
		codes:    []code{{forget: func(w grid.Walker) grid.Walker { return without(w, grid.HeldSword) }}},
		byOrder:  true,
		sketches: []string{"S..#=./...#=./+..#=G", "+.S.#=G"},
	},
	{
		id: "sword-always", item: puzzle.Sword,
		name:     t("The sword always fetched", "항상 검을 가지러 감"),
		why:      t("The sword is a help, not a duty. It may be out of the way, or out of reach.", "검은 꼭 얻어야 하는 것이 아닙니다. 멀리 돌아가야 하거나 아예 닿지 못할 수도 있습니다."),
		cure:     t("Take the better of the routes with and without it.", "검을 얻는 경로와 얻지 않는 경로 중 더 좋은 쪽을 고르세요."),
		fits:     always,
		codes:    []code{{ends: endsWithSword}},
		sketches: []string{"S..../.###./.#+#./.###./....G"},
	},
}

func without(w grid.Walker, items grid.Items) grid.Walker {
	w.Held &^= items
	return w
}

func useKeyUp(r *grid.Rules, _ grid.Walker, _ int64, m *grid.Move) {
	if key := r.Board.At(m.To.Cell) - puzzle.FirstDoor; key >= 0 && key < puzzle.KeyCount {
		m.To.Held &^= 1 << key
	}
}

func keepLastExit(b *puzzle.Board) bool {
	last := none
	for i, tile := range b.Cells {
		if tile != puzzle.Exit {
			continue
		}
		if last != none {
			b.Cells[last] = puzzle.Open
		}
		last = i
	}
	return true
}

func refuseStart(r *grid.Rules, _ grid.Walker, _ int64, m *grid.Move) {
	if m.To.Cell == r.Board.Start {
		m.Refused = grid.IntoWall
	}
}

func endsWithoutLever(r *grid.Rules, w grid.Walker) bool {
	w.Held |= grid.PulledLever
	return r.Ends(w)
}

func refuseEarlyGoal(r *grid.Rules, _ grid.Walker, _ int64, m *grid.Move) {
	if r.IsGoalCell(m.To.Cell) && r.Items&^m.To.Held&grid.PulledLever != 0 {
		m.Refused = grid.IntoWall
	}
}

func endsWithSword(r *grid.Rules, w grid.Walker) bool {
	return r.Ends(w) && r.Items&^w.Held&grid.HeldSword == 0
}
