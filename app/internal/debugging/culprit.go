package debugging

import (
	"slices"
	"strings"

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

// Table compares a table that the visitor's code printed with the right one.
type Table struct {
	editor *editor.Editor

	printed  string
	revision int
	result   Comparison
}

// Comparison is what a printed table comes to. It is zero where there is none for the board on show.
type Comparison struct {
	Right   bool
	Culprit *culprit.Culprit
	Err     error
}

// NewTable returns a Table that has been given nothing.
func NewTable(e *editor.Editor) *Table { return &Table{editor: e} }

// Printed is the table given for the board on show.
func (c *Table) Printed() string {
	if c.revision != c.editor.Revision {
		return ""
	}
	return c.printed
}

// Take compares a table, as printed on the board on show.
func (c *Table) Take(printed string) {
	c.printed, c.revision, c.result = printed, c.editor.Revision, Comparison{}
	if strings.TrimSpace(printed) == "" {
		return
	}
	found, err := culprit.Compare(c.editor.Board, printed)
	c.result = Comparison{Right: found == nil && err == nil, Culprit: found, Err: err}
}

// Comparison is that of the table given for the board on show.
func (c *Table) Comparison() Comparison {
	if c.Printed() == "" {
		return Comparison{}
	}
	return c.result
}
