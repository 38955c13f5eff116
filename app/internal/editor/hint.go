package editor

import (
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Hint points at the next cell of a winning route, or at where to back up to.
var Hint = whilePlaying(func(e *Editor) {
	p := e.Play
	if onShow := p.Message.En != "" && !p.Refusing; !onShow {
		p.Hints++
	}
	keep, next, ok := solver.Hint(e.Board, p.Route)
	p.Refused, p.Refusing, p.Hinted = nil, false, &next
	switch {
	case !ok:
		p.Hinted, p.Message = nil, t("Look closely: can the goal be reached at all?", "잘 보세요. 도착할 수는 있을까요?")
	case keep == len(p.Route):
		p.Message = t("Try %s next.", "다음은 %s 칸으로 가 보세요.").With(text.Place(e.Board, next))
	case keep == 0:
		p.Message = t("Start again from %s.", "%s 칸에서 다시 시작해 보세요.").With(text.Place(e.Board, next))
	default:
		p.Message = t("Go back to %s, then try %s.", "%s 칸까지 돌아간 뒤 %s 칸으로 가 보세요.").
			With(text.Place(e.Board, p.Route[keep-1]), text.Place(e.Board, next))
	}
})
