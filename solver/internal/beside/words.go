package beside

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func frontierName(f puzzle.Frontier) puzzle.Text {
	return [...]puzzle.Text{
		puzzle.Queue: {En: "Queue", Ko: "큐"},
		puzzle.Heap:  {En: "Heap", Ko: "힙"},
		puzzle.Stack: {En: "Stack", Ko: "스택"},
		puzzle.Calls: {En: "Call stack", Ko: "호출 스택"},
		puzzle.Sweep: {En: "Still to do", Ko: "남은 상태"},
	}[f]
}

var sideNames = [2]puzzle.Text{wrong: {En: "wrong", Ko: "틀린"}, right: {En: "right", Ko: "맞는"}}

// sentence says what a step does, and how the searches differ in it.
func (p *Pair) sentence(number int) puzzle.Text {
	at := p.steps[number]
	both := t("The %s one %s. The %s one %s.", "%s 쪽은 %s. %s 쪽은 %s.")
	switch {
	case number == p.Steps() && !p.agree(at):
		return p.introduce(number, both.With(sideNames[wrong], p.ending(wrong), sideNames[right], p.ending(right)))
	case p.agree(at):
		return t("Each search %s.", "두 탐색 모두 %s.").With(p.sharedDeed(at))
	}
	first := wrong
	if number == p.decisive {
		first = p.loss.leader
	} else if !at.acts[wrong] {
		first = right
	}
	second := 1 - first
	does, then := p.does(number, first), p.does(number, second)
	if w, r := p.event(at, wrong), p.event(at, right); w != nil && r != nil && p.sameArrival(w, r) {
		then = p.reply(second, p.event(at, second), p.event(at, first))
	}
	if number == p.decisive && first == right {
		does = t("%s, on the best route", "최적 경로에 있는 %s").With(does)
	}
	return p.introduce(number, both.With(sideNames[first], does, sideNames[second], then))
}

// introduce names the steps that matter.
func (p *Pair) introduce(number int, sentence puzzle.Text) puzzle.Text {
	switch {
	case number == p.parting && p.decisive > number:
		return t("They part here. %s The answer is decided at step %d.", "여기서 갈라집니다. %s 오답은 %d단계에서 결정됩니다.").With(sentence, p.decisive)
	case number == p.parting:
		return t("They part here. %s", "여기서 갈라집니다. %s").With(sentence)
	case number == p.decisive:
		return t("This decides the answer. %s", "여기서 오답이 결정됩니다. %s").With(sentence)
	}
	return sentence
}

// sharedDeed gives no reason for a drop where each table has its own.
func (p *Pair) sharedDeed(at step) puzzle.Text {
	w, r := p.event(at, wrong), p.event(at, right)
	if r.Act == puzzle.Drop && w.Rival != r.Rival {
		return t("drops %s", "%s를 버립니다").With(p.arrival(right, r))
	}
	return p.deed(right, r, false)
}

func (p *Pair) arrival(side int, e *puzzle.Event) puzzle.Text {
	return t("%s with %s", "%s 상태(값 %s)").With(p.name(p.sides[side], e), p.value(e.Cost))
}

// does says what one search does in a step.
func (p *Pair) does(number, side int) puzzle.Text {
	at := p.steps[number]
	switch from, refuses := p.refusal(number, side); {
	case refuses && from == none:
		return t("does not begin there", "거기서 출발하지 않습니다")
	case refuses:
		return t("makes no such move", "그 이동을 하지 않습니다")
	case at.acts[side]:
		return p.deed(side, p.event(at, side), false)
	case p.sides[side].hasEnded(at.done[side]):
		return p.ending(side)
	}
	return t("waits", "기다립니다")
}

// reply says what a search does with the arrival that the other's event has just been said to be about.
func (p *Pair) reply(side int, own, others *puzzle.Event) puzzle.Text {
	if own.Act == puzzle.Take && others.Act == puzzle.Arrive {
		return t("does not count it as the goal", "도착으로 치지 않습니다")
	}
	return p.deed(side, own, true)
}

// deed words an event. It calls the arrival "it" if that has been named.
func (p *Pair) deed(side int, e *puzzle.Event, isNamed bool) puzzle.Text {
	s := p.sides[side]
	it := p.arrival(side, e)
	if isNamed {
		it = t("it", "그 상태")
	}
	switch {
	case e.Act == puzzle.Keep:
		return t("keeps %s", "%s를 저장합니다").With(it)
	case e.Act == puzzle.Drop && e.Rival == none:
		return t("drops %s as visited", "%s를 이미 방문했다고 버립니다").With(it)
	case e.Act == puzzle.Drop:
		return t("drops %s, as it already has %s there", "%s를 기존 값(%s) 때문에 버립니다").With(it, p.value(e.Rival))
	case e.Act == puzzle.Void:
		return t("has no way into %s", "%s 상태로 올 길이 없습니다").With(p.name(s, e))
	case e.Act == puzzle.Take && s.Frontier == puzzle.Calls:
		return t("goes on from %s", "%s에서 이어 갑니다").With(it)
	case e.Act == puzzle.Take:
		return t("takes %s", "%s를 꺼냅니다").With(it)
	case e.Act == puzzle.Skip:
		return t("skips %s", "%s를 건너뜁니다").With(it)
	case e.Act == puzzle.Arrive:
		return t("counts %s as the goal", "%s를 도착으로 칩니다").With(it)
	}
	return p.ending(side)
}

func (p *Pair) ending(side int) puzzle.Text {
	switch s := p.sides[side]; {
	case s.Cut && p.isSlow:
		return t("is cut off here, and would run out of time", "여기까지만 기록했고, 끝까지 돌리면 시간 초과입니다")
	case s.Cut:
		return t("is cut off here, and would print %s", "여기까지만 기록했고, 끝까지 돌리면 출력이 %s입니다").With(s.Output)
	case s.Output == "":
		return t("crashes", "런타임 에러가 납니다")
	default:
		return t("prints %s", "출력이 %s입니다").With(s.Output)
	}
}
