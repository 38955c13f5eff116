package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

func (e *Editor) showAttempt(s *paint.Scene) {
	p := e.Play
	s.Route, s.RouteName, s.Next = p.Route, t("your route", "내 경로"), p.Walked.Next
	s.Focus, s.FocusName = p.Hinted, t("hint", "힌트")
	s.Captions = []solver.Text{t("Can you find the best route?", "최적 경로를 찾아보세요!")}
	if p.Refused != nil && e.Board.Contains(p.Refused[1]) {
		s.Blocked = [][2]solver.Cell{*p.Refused}
	}
}

// showResult puts a finished attempt beside the best route, or in its place.
func (e *Editor) showResult(s *paint.Scene) {
	if e.Play != nil && len(e.Play.Route) > 1 {
		solved := e.Outcome() == Won || e.Outcome() == Practised
		if solved && !e.Play.Impossible {
			s.Route, s.RouteName = e.Play.Route, t("your route", "내 경로")
		} else {
			s.Other, s.OtherName = e.Play.Route, t("your route", "내 경로")
		}
	}
}
