package culprit

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// shown spells a cost as the code has it.
func (q *inquiry) shown(cost int64) int64 {
	if !q.hasCosts() {
		return text.Measured(q.board, cost)
	}
	return q.raw(cost)
}

func (q *inquiry) shownAt(a *arrival) int64 { return q.shown(q.spotOf(a.node).cost) }

func (q *inquiry) pair(c solver.Cell) string { return text.Pair(q.board, c) }

func (q *inquiry) saysUnreachable(e entry) solver.Text {
	return t("Line %d enters %s, which no legal route reaches.", "%d번째 줄이 %s 칸에 들어가지만, 규칙대로는 갈 수 없는 칸입니다.").With(e.line, q.pair(e.cell))
}

func (q *inquiry) saysTooGood(e entry, least *arrival) solver.Text {
	return t("Line %d reaches %s with %d, but no legal route does better there than %d.",
		"%d번째 줄이 %s 칸에 도착한 값은 %d인데, 규칙대로는 %d보다 좋을 수 없습니다.").With(e.line, q.pair(e.cell), q.shown(e.cost), q.shownAt(least))
}

func (q *inquiry) saysOffset(e entry, least *arrival) solver.Text {
	return t("Line %d gives %s the value %d where %d is right, and the answer is off by as much.",
		"%d번째 줄이 %s 칸에 쓴 값은 %d인데 맞는 값은 %d이고, 답도 그만큼 어긋납니다.").With(e.line, q.pair(e.cell), q.shown(e.cost), least.cost)
}

func (q *inquiry) saysDropped(kept entry, a *arrival) solver.Text {
	needed := q.described(a)
	switch {
	case !q.hasCosts() || kept.cost == none:
		return t("Line %d marks %s for another route, and so drops %s, which the best route needs.",
			"%d번째 줄이 %s 칸을 다른 경로로 방문 처리해서, 최적 경로에 필요한 %s 값을 버립니다.").With(kept.line, q.pair(a.cell), needed)
	case kept.cost > q.spotOf(a.node).cost:
		return t("Line %d leaves %s at %d, but the best route gets there with %s.",
			"%d번째 줄이 %s 칸에 남긴 값은 %d인데, 최적 경로가 도착할 때의 값은 %s입니다.").With(kept.line, q.pair(a.cell), q.shown(kept.cost), needed)
	case kept.cost == q.spotOf(a.node).cost:
		return t("Line %d keeps another route's equal cost at %s, and so drops %s, which the best route needs.",
			"%d번째 줄이 %s 칸에 비용이 같은 다른 경로만 남겨서, 최적 경로에 필요한 %s 값을 버립니다.").With(kept.line, q.pair(a.cell), needed)
	}
	return t("Line %[1]d keeps %[3]d at %[2]s and drops %[4]s, which the best route needs.",
		"%[1]d번째 줄이 %[2]s 칸에 %[3]d만 남기고, 최적 경로에 필요한 %[4]s 값을 버립니다.").With(kept.line, q.pair(a.cell), q.shown(kept.cost), needed)
}

func (q *inquiry) saysLeftOver(left entry) solver.Text {
	return t("Line %d wrote %s in an earlier case, and that keeps the best route out of it.",
		"%d번째 줄이 앞선 테스트 케이스에서 %s 칸에 쓴 값이 남아 있어, 최적 경로가 그 칸에 들어가지 못합니다.").With(left.line, q.pair(left.cell))
}

func (q *inquiry) saysNeverReached(line int, a *arrival) solver.Text {
	return t("Line %d never writes %s, which the best route reaches from %s with %s.",
		"%d번째 줄이 %s 칸에 값을 한 번도 쓰지 않습니다. 최적 경로대로라면 %s 칸에서 넘어오면서 %s 값을 써야 합니다.").With(line, q.pair(a.cell), q.pair(a.from[0].cell), q.described(a))
}

func (q *inquiry) saysMisread(line int, goal solver.Cell) solver.Text {
	if q.isOnlyMisprinted() {
		return t("The number for the goal, %s, is right, but line %d prints it as %q.",
			"도착점 %s 칸까지의 값은 맞습니다. 다만 %d번째 줄의 출력 형식이 틀렸습니다: %q").With(q.pair(goal), line, q.got)
	}
	return t("No value in the table is wrong, but line %d gives the answer %q for the goal, %s.",
		"표에는 틀린 값이 없는데, %d번째 줄이 내는 답은 %q입니다. 도착점은 %s 칸입니다.").With(line, q.got, q.pair(goal))
}

// described gives an arrival's cost and what it carries, as in "2300 (heading right)".
func (q *inquiry) described(a *arrival) solver.Text {
	var carried solver.Text
	say := func(applies bool, part solver.Text) {
		switch {
		case !applies:
		case carried.En == "":
			carried = part
		default:
			carried = t("%s, %s", "%s, %s").With(carried, part)
		}
	}
	for _, d := range rules.Compass {
		say(d.Step == a.heading, t("heading %s", "%s 방향").With(d.Name))
	}
	say(a.run > 0 && q.maxRun > 1, t("%d in a row", "%d번 연속").With(a.run))
	say(q.breaks > 0, t("breaks used: %d", "벽 %d번 부숨").With(a.breaks))
	say(q.jumps > 0, t("jumps used: %d", "점프 %d번 사용").With(a.jumps))
	keys := strings.Map(func(key rune) rune {
		if a.held&itemOf(byte(key)) == 0 {
			return -1
		}
		return key
	}, "abcdef")
	say(keys != "", t("holding %s", "열쇠 %s 보유").With(keys))
	say(a.held&heldLever != 0, t("lever pulled", "레버 당긴 뒤"))
	say(a.held&heldSword != 0, t("with the sword", "검 있음"))
	if carried.En == "" {
		return t("%d", "%d").With(q.shownAt(a))
	}
	return t("%d (%s)", "%d(%s)").With(q.shownAt(a), carried)
}
