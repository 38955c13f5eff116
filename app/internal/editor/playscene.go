package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

func (e *Editor) showAttempt(s *paint.Scene) {
	p := e.Play
	s.Route, s.RouteName = p.Route, p.routeName()
	if e.Attempting() {
		s.Next = p.Walked.Next
	}
	s.Focus, s.FocusName = p.Hinted, t("hint", "힌트")
	s.Captions = []solver.Text{t("Can you find the best route?", "최적 경로를 찾아보세요!")}
	if p.Refused != nil && e.Board.Contains(p.Refused[1]) {
		s.Blocked = [][2]solver.Cell{*p.Refused}
	}
}

// showResult puts a finished attempt beside the best route, or in its place.
func (e *Editor) showResult(s *paint.Scene) {
	p := e.Play
	if p == nil || len(p.Route) < 2 {
		return
	}
	if e.solved() && !p.Impossible {
		s.Route, s.RouteName = p.Route, p.routeName()
	} else {
		s.Other, s.OtherName = p.Route, p.routeName()
	}
}

func (p *Play) routeName() solver.Text {
	if p.ByFriend {
		return t("your friend's route", "친구의 경로")
	}
	return t("your route", "내 경로")
}
