package hunt

import (
	"time"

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
	stageShrinking = solver.Text{En: "shrinking the failure", Ko: "반례 줄이는 중"}

	textNoRunEnded = solver.Text{
		En: "the time ran out before the code's first run ended, so nothing was tested",
		Ko: "첫 실행이 끝나기 전에 시간이 다 되어 아무것도 검사하지 못했습니다"}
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
	textBeyondLimits = solver.Text{
		En: "But the judge never asks this board, so the code may still pass. %s",
		Ko: "다만 채점에 나오지 않는 보드이므로 통과하는 코드일 수도 있습니다. %s"}
)

func joined(a, b solver.Text) solver.Text {
	return solver.Text{En: a.En + " " + b.En, Ko: a.Ko + " " + b.Ko}
}

func passSummary(r *runner, f *finder, stopped bool) solver.Text {
	if r.runs == 0 {
		return textStoppedAtOnce
	}
	summary := solver.Text{
		En: "No failure found. Boards tried: %d, the largest %d×%d. This is no proof that the code is right.",
		Ko: "틀리는 입력을 찾지 못했습니다. 보드 %d개(최대 %d×%d)를 검사했으며, 정답이라는 증명은 아닙니다.",
	}.With(r.boards, r.largest.Rows, r.largest.Cols)
	switch cut := r.cutOff; {
	case stopped:
		return joined(summary, solver.Text{En: "The hunt was stopped early.", Ko: "검사를 도중에 멈췄습니다."})
	case cut != nil && cut.took > time.Second:
		b := cut.input[len(cut.input)-1]
		return joined(summary, solver.Text{
			En: "A run on a %d×%d board was still going after %.1f s when the time ran out, so the code may be too slow.",
			Ko: "%d×%d 보드의 실행이 %.1f초가 지나도 끝나지 않은 채 시간이 다 되었습니다. 코드가 너무 느릴 수 있습니다.",
		}.With(b.Rows, b.Cols, cut.took.Seconds()))
	case !f.isLargest(r.largest):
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
