package debugging

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
)

// Culprit is that of the last run, while its code is unchanged and its board is on show.
func (x *Tester) Culprit() *culprit.Culprit {
	s := x.Status()
	if s.Report == nil || s.Report.Culprit == nil || s.Outdated {
		return nil
	}
	if !s.Report.Boards[s.Report.Failing].Equal(x.editor.Board) {
		return nil
	}
	return s.Report.Culprit
}

// Mark shows a culprit on the editor's scene, unless another view has the board.
func Mark(e *editor.Editor, s *paint.Scene, found *culprit.Culprit) {
	if found == nil || e.Play != nil || e.Lens != editor.RouteLens {
		return
	}
	s.Focus, s.FocusName, s.Astray = &found.Cell, t("first wrong cell", "처음 틀린 칸"), nil
	if found.Line > 0 {
		s.Bubble = t("line %d", "%d번째 줄").With(found.Line)
	}
	if len(found.Route) > 0 && !slices.Contains(s.Route, found.Cell) {
		s.Route, s.RouteName = found.Route, t("best route to it", "그 칸까지의 최적 경로")
	}
}
