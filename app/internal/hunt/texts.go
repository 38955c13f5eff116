package hunt

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

var (
	stageTests     = solver.Text{En: "your own tests", Ko: "내 테스트"}
	stageExamples  = solver.Text{En: "samples", Ko: "예제"}
	stageMistakes  = solver.Text{En: "boards that catch known mistakes", Ko: "흔한 실수를 잡는 보드"}
	stageEdges     = solver.Text{En: "edge cases", Ko: "경계 사례"}
	stageRandom    = solver.Text{En: "random boards", Ko: "무작위 보드"}
	stageLargest   = solver.Text{En: "the largest and slowest boards", Ko: "가장 크고 느린 보드"}
	stageExamining = solver.Text{En: "checking the likely mistake", Ko: "의심되는 실수 확인 중"}
	stageTiming    = solver.Text{En: "timing it on smaller boards", Ko: "작은 보드부터 시간 재는 중"}
	stageSmall     = solver.Text{En: "trying the Small limits", Ko: "Small 제한으로 검사 중"}
	stageShrinking = solver.Text{En: "shrinking the failure", Ko: "반례 줄이는 중"}

	textCannotPass = solver.Text{
		En: "the code cannot be given this board. %s",
		Ko: "이 보드는 코드에 입력할 수 없습니다. %s"}
	textBadTest = solver.Text{
		En: "your test %d cannot be run: %s",
		Ko: "내 테스트 %d번을 실행할 수 없습니다: %s"}
	textOtherRules    = solver.Text{En: "it is a board of other rules", Ko: "다른 규칙의 보드입니다"}
	textStoppedAtOnce = solver.Text{
		En: "Stopped before any run ended, so nothing was tested.",
		Ko: "실행이 하나도 끝나기 전에 멈춰서 아무것도 검사하지 못했습니다."}
	textPassedOne = solver.Text{
		En: "Right on this board: %s. One board is no proof.",
		Ko: "이 보드에서는 맞았습니다: %s. 보드 하나로 정답이 증명되지는 않습니다."}
	textPassesSmall = solver.Text{
		En: "No failure was found within the limits of %s. If that is your problem, it passes with --small, or in the page with the checkbox for those limits.",
		Ko: "%s 제한 안에서는 틀리는 입력을 찾지 못했습니다. 그 문제를 푸는 코드라면 --small을 붙이거나 페이지에서 해당 제한의 체크박스를 켜면 통과합니다."}
	textEitherMistake = solver.Text{
		En: "It does just what each of these mistakes would, and no board tried tells them apart: %s.",
		Ko: "다음 실수들과 결과가 똑같은데, 검사한 보드로는 어느 쪽인지 가릴 수 없습니다: %s."}
	textBeyondLimits = solver.Text{
		En: "But the original problem's tests hold no such board, so the code may still pass. %s",
		Ko: "다만 채점에 나오지 않는 보드이므로 통과하는 코드일 수도 있습니다. %s"}
)

func joined(a, b solver.Text) solver.Text {
	return solver.Text{En: a.En + " " + b.En, Ko: a.Ko + " " + b.Ko}
}

func namesOf(mistakes []*solver.Mistake) solver.Text {
	var en, ko []string
	for _, m := range mistakes {
		en, ko = append(en, "“"+m.Name.En+"”"), append(ko, "“"+m.Name.Ko+"”")
	}
	return solver.Text{En: strings.Join(en, ", "), Ko: strings.Join(ko, ", ")}
}

func constantSummary(o *outcome, mistakes []*solver.Mistake) solver.Text {
	summary := solver.Text{
		En: "Its output never changes, whatever the board. Does it read its input, and not a board of its own?",
		Ko: "어떤 보드를 넣어도 출력이 바뀌지 않습니다. 코드에 적어 둔 보드가 아니라 입력을 읽고 있는지 확인하세요."}
	if o.printedNothing() {
		return solver.Text{En: "Its output never changes: it gives no answer on any board.", Ko: "출력이 바뀌지 않습니다. 어떤 보드에서도 답을 내지 않습니다."}
	}
	if o.returnedNothing() {
		return solver.Text{En: "Its output never changes: the function returns nothing. What counts is what it returns, not what it prints.",
			Ko: "출력이 바뀌지 않습니다. 함수가 아무것도 반환하지 않습니다. 출력한 값이 아니라 return한 값으로 채점합니다."}
	}
	if len(mistakes) == 0 {
		return summary
	}
	return joined(summary, solver.Text{En: "If so, this would have the same effect: %s.", Ko: "입력을 읽고 있다면 다음 실수일 수 있습니다: %s."}.With(namesOf(mistakes)))
}

// summary says how the time grows up to a run that ran out.
func (g growth) summary() solver.Text {
	if len(g) == 1 {
		return solver.Text{
			En: "That is among the smallest boards, so the code may loop for ever.",
			Ko: "가장 작은 보드에 속하므로 무한 루프일 수 있습니다."}
	}
	var trend solver.Text
	switch power := g.finalPower(); {
	case g.isSudden():
		trend = solver.Text{
			En: "Its time grows all at once, as that of exponential code or an endless loop does",
			Ko: "시간이 갑자기 늘어납니다. 지수 시간이거나 무한 루프일 수 있습니다"}
	case power >= explosivePower:
		trend = solver.Text{En: "Its time seems to grow exponentially", Ko: "시간이 지수적으로 늘어나는 것으로 보입니다"}
	case power >= steepPower:
		trend = solver.Text{
			En: "Its time grows about as the number of cells to the power %.1f",
			Ko: "시간이 대략 칸 수의 %.1f제곱에 비례해 늘어납니다"}.With(power)
	default:
		trend = solver.Text{
			En: "Its time grows in proportion to the cells, but each takes too long",
			Ko: "시간은 칸 수에 비례해 늘어나지만, 칸마다 걸리는 시간이 너무 깁니다"}
	}
	return solver.Text{En: "%s: %s.", Ko: "%s: %s."}.With(trend, g.lastTimes())
}

func (g growth) lastTimes() (list solver.Text) {
	const most = 3
	for i, timing := range g[max(0, len(g)-most):].timings() {
		one := solver.Text{En: "%d×%d in %.2f s", Ko: "%d×%d에서 %.2f초"}
		if timing.Unfinished {
			one = solver.Text{En: "%d×%d unfinished after %.1f s", Ko: "%d×%d에서 %.1f초 뒤 중단"}
		}
		one = one.With(timing.Rows, timing.Cols, timing.Took.Seconds())
		if i > 0 {
			one = solver.Text{En: "%s, %s", Ko: "%s, %s"}.With(list, one)
		}
		list = one
	}
	return list
}

func (h *hunter) passSummary() solver.Text {
	r := h.runner
	if r.largest == nil {
		return textStoppedAtOnce
	}
	summary := solver.Text{
		En: "No failure found. Boards tried: %d, the largest %d×%d. This is no proof that the code is right.",
		Ko: "틀리는 입력을 찾지 못했습니다. 보드 %d개(최대 %d×%d)를 검사했으며, 정답이라는 증명은 아닙니다.",
	}.With(r.boards, r.largest.Rows, r.largest.Cols)
	switch {
	case r.clock.ctx.Err() != nil:
		return joined(summary, solver.Text{En: "The hunt was stopped early.", Ko: "검사를 도중에 멈췄습니다."})
	case h.excused != nil:
		return joined(summary, solver.Text{
			En: "It ran out of time here on a large board, but its time grows as that of right code does: %s. It may need a quicker machine or interpreter, such as PyPy.",
			Ko: "큰 보드에서는 제한 시간을 넘겼지만, 시간이 늘어나는 정도는 맞는 코드와 같습니다: %s. 더 빠른 컴퓨터나 PyPy 같은 인터프리터가 필요할 수 있습니다.",
		}.With(h.excused.lastTimes()))
	case !h.finder.isLargest(r.largest):
		return joined(summary, solver.Text{En: "It did not get as far as the largest boards.", Ko: "가장 큰 보드까지는 검사하지 못했습니다."})
	}
	return summary
}

func failureSummary(o *outcome) solver.Text {
	what := map[Verdict]solver.Text{
		Wrong:   {En: "Wrong answer", Ko: "틀렸습니다"},
		Timeout: {En: "Out of time", Ko: "시간 초과입니다"},
		Crash:   {En: "Crashed", Ko: "실행 중 오류가 났습니다"},
	}[o.verdict]
	b := o.input[o.failing()]
	switch {
	case len(o.input) == 1:
		return solver.Text{En: "%[1]s on this %[2]d×%[3]d board.", Ko: "이 %[2]d×%[3]d 보드에서 %[1]s."}.With(what, b.Rows, b.Cols)
	case o.verdict != Wrong: // output may have been lost in a buffer, so the case is not known
		return solver.Text{En: "%[1]s on this input of %[2]d cases.", Ko: "케이스가 %[2]d개인 이 입력에서 %[1]s."}.With(what, len(o.input))
	}
	return solver.Text{
		En: "%[1]s on case %[2]d of %[3]d in one input, a %[4]d×%[5]d board.",
		Ko: "한 입력의 케이스 %[3]d개 중 %[2]d번째(%[4]d×%[5]d 보드)에서 %[1]s.",
	}.With(what, o.failing()+1, len(o.input), b.Rows, b.Cols)
}
