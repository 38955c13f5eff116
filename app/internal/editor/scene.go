package editor

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Scene is the picture of the editor as it stands.
func (e *Editor) Scene() paint.Scene {
	if e.peak == 0 {
		e.peak = paint.Peak(e.Board)
	}
	s := paint.Scene{Board: e.Board, Peak: e.peak, Title: e.Title, Hover: e.Hover, RouteName: t("best route", "최적 경로")}
	if rules.IsCustom(e.Board.Puzzle) {
		s.Rules = rules.Paragraph(e.Rules())
	}
	e.markEditing(&s)
	if e.Hidden() {
		e.showAttempt(&s)
		return s
	}
	if beside := e.Beside(); beside != nil {
		e.showBeside(&s, beside)
		return s
	}
	if e.Solution == nil {
		s.Route, s.Stale = e.lastRoute, true
	} else {
		s.Route, s.Reached, s.Blocked = e.Solution.Route, e.Solution.Reached, e.Solution.Blocked
		s.Captions = []solver.Text{t("Answer: %s", "답: %s").With(Reply(e.Board.Puzzle, e.Solution)), e.Solution.Summary}
	}
	e.showLens(&s)
	e.showMistake(&s)
	e.showResult(&s)
	return s
}

func (e *Editor) shownRoute() []solver.Cell {
	if e.Hidden() {
		return e.Play.Route
	}
	if e.Solution == nil {
		return nil
	}
	return e.Solution.Route
}

func (e *Editor) markEditing(s *paint.Scene) {
	if !e.CursorShown {
		return
	}
	cursor, block := e.Cursor, e.Selection()
	s.Cursor = &cursor
	if e.BlockSelected() {
		s.Selection = &block
	}
	if id, typed := e.Entry(); id == cellID {
		s.Typed = shortened(typed)
	}
}

func (e *Editor) showMistake(s *paint.Scene) {
	if e.Mistake == nil || e.Mistake.Wrong == nil {
		return
	}
	wrong := e.Mistake.Wrong
	s.Other, s.OtherName, s.Astray = wrong.Route, t("the mistake's route", "틀린 풀이의 경로"), wrong.Astray
	s.Captions = append(s.Captions, t("%s: %s", "%s: %s").With(e.Mistake.Name, Printed(wrong)))
}

// showBeside puts each search's line in the captions, since a picture has no panels.
func (e *Editor) showBeside(s *paint.Scene, b *Beside) {
	s.Beside = &b.picture
	s.Captions = []solver.Text{t("%s: step %d of %d", "%s: %d / %d 단계").With(e.Mistake.Name, e.Step, e.Steps()), b.Sentence}
	caption := func(form solver.Text, side Side) {
		if side.Line >= 0 {
			s.Captions = append(s.Captions, form.With(strings.TrimSpace(side.Code[side.Line].Text)))
		}
	}
	caption(t("Wrong: %s", "틀린 코드: %s"), b.Wrong)
	caption(t("Right: %s", "맞는 코드: %s"), b.Right)
}

const noRoute = "-1"

// Printed says what a wrong solver comes out with.
func Printed(w *solver.Wrong) solver.Text {
	switch {
	case w.Slow:
		return t("runs out of time", "시간 초과")
	case w.Output == "":
		return t("crashes", "런타임 에러")
	case w.Output == noRoute:
		// What it then prints is whatever its table began with.
		return t("finds no route", "경로를 찾지 못함")
	}
	return t("prints %s", "%s 출력").With(w.Output)
}

func (e *Editor) showLens(s *paint.Scene) {
	if e.Lens == WhatIfLens {
		e.showGuess(s)
	}
	table := e.Table()
	if table == nil {
		return
	}
	switch e.Lens {
	case CostsLens:
		s.Values, s.Lanes, s.Step, s.Layer = table, e.Lanes(), solver.Finished, e.Layer
	case InspectLens:
		e.showInspection(s, table)
	case TiesLens:
		s.Ties = table
		if table.Ties() > 0 {
			s.Route, s.Stale = table.Tie(e.Tie), false
		}
		s.Captions = append(s.Captions, t("Best routes: %s", "최적 경로 수: %s").With(TieCount(table)))
	case StepsLens:
		e.showStep(s, table)
	case RouteLens, WhatIfLens:
	}
}

// TieCount is the number of best routes, for people.
func TieCount(table *solver.Table) solver.Text {
	if table.Ties() > solver.MaxTies {
		return t("more than 10¹⁸", "10¹⁸ 초과")
	}
	return text.Same(text.Grouped(table.Ties()))
}

func (e *Editor) showInspection(s *paint.Scene, table *solver.Table) {
	c, focused := e.Focus()
	if !focused {
		return
	}
	s.Focus, s.FocusName = &c, t("inspected cell", "살펴보는 칸")
	s.Route, s.Stale = table.RouteTo(solver.State{Cell: c, Lane: -1}, solver.Finished), false
	s.RouteName, s.Reached, s.Blocked = t("best route to it", "그 칸까지의 최적 경로"), nil, nil
	for _, r := range table.Inspect(c).Refused {
		// A cell that is reached shows what cannot follow it; any other, why it is not reached.
		if r.From.Cell == c || len(s.Route) == 0 {
			s.Blocked = append(s.Blocked, [2]solver.Cell{r.From.Cell, r.To})
		}
	}
	s.Bubble = t("not reached", "갈 수 없음")
	if spent, status := table.Least(c, solver.Finished); status != solver.Unseen {
		s.Bubble = t("%s %d", "%s %d").With(e.Board.Puzzle.Measure, text.Measured(e.Board, spent))
	}
}

func (e *Editor) showStep(s *paint.Scene, table *solver.Table) {
	step := table.Step(e.Step, 0)
	s.Values, s.Lanes, s.Step = table, e.Lanes(), e.Step
	s.Captions = []solver.Text{t("Step %d of %d", "%d / %d 단계").With(e.Step, table.Steps()), step.Sentence}
	if e.Step == table.Steps() {
		return
	}
	s.Route, s.Stale, s.Reached, s.Blocked = nil, false, nil, nil
	if step.HasCurrent {
		s.Focus, s.FocusName = &step.Current.Cell, t("current state", "현재 상태")
		s.Route, s.RouteName = table.RouteTo(step.Current, e.Step), t("route to it", "여기까지의 경로")
	}
}

func (e *Editor) showGuess(s *paint.Scene) {
	g := e.analysis.whatIf
	if g == nil || e.Solution == nil {
		return
	}
	s.Focus, s.FocusName = &g.Cell, e.Change(g)
	p := e.Board.Puzzle
	switch {
	case g.Refused:
		s.Bubble = t("cannot be a %s", "%s 놓기 불가").With(text.Content(p, g.Value))
	case g.Solution == nil:
		s.Bubble = text.Same("…")
	case g.Solution.Answer == e.Solution.Answer:
		s.Bubble = t("still %s", "그대로 %s").With(Reply(p, g.Solution))
	default:
		s.Bubble = t("%s → %s", "%s → %s").With(Reply(p, e.Solution), Reply(p, g.Solution))
	}
	if g.Solution != nil && !slices.Equal(g.Solution.Route, s.Route) {
		s.Other, s.OtherName = g.Solution.Route, t("route after the change", "바꾼 뒤의 경로")
	}
}

// Change says what a guess supposes.
func (d *Doc) Change(g *Guess) solver.Text {
	p := d.Board.Puzzle
	switch tile, isTile := p.Tile(g.Value); {
	case !isTile:
		return t("if its %s were %d", "%s %d일 때").With(p.CellName, g.Value)
	case g.Value == 0:
		return t("if it were open", "빈 칸이라면")
	case tile.Symbol == '#':
		return t("if it were a wall", "벽이라면")
	default:
		return t("if it held the %s", "%s 칸이라면").With(tile.Name)
	}
}
