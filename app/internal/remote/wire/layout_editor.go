package wire

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

func (c *coder) errand(r *editor.Errand) {
	number(c, &r.Kind)
	optional(c, &r.Board, (*coder).board)
	c.route(&r.Route)
	number(c, &r.Choice)
	number(c, &r.Seed)
	c.string(&r.Mistake)
	c.string(&r.Printed)
	c.boards(&r.Earlier)
}

func (c *coder) finding(found *editor.Finding) {
	optional(c, &found.Board, (*coder).board)
	number(c, &found.Keep)
	optional(c, &found.Next, (*coder).cell)
	optional(c, &found.Wrong, (*coder).wrong)
	c.bool(&found.AfterEarlier)
}

func (c *coder) wrong(w *solver.Wrong) {
	c.string(&w.Output)
	c.bool(&w.Slow)
	c.route(&w.Route)
	optional(c, &w.Astray, (*coder).cell)
	c.text(&w.Note)
	number(c, &w.Variant)
}

// state stands in for a link, which takes many frames to encode a large board.
func (c *coder) state(st *link.State) {
	optional(c, &st.Board, (*coder).board)
	c.boards(&st.Earlier)
	c.route(&st.Attempt)
	optional(c, &st.Focus, (*coder).cell)
	optional(c, &st.Set, (*coder).set)
	number(c, &st.View)
	number(c, &st.Tie)
	for _, v := range [...]*int{&st.Hints, &st.Misses, &st.Step, &st.Brush, &st.Layer} {
		number(c, v)
	}
	for _, v := range [...]*string{&st.Title, &st.Mistake, &st.Printed} {
		c.string(v)
	}
	for _, v := range [...]*bool{&st.Embed, &st.Play, &st.Impossible, &st.GaveUp, &st.Retry, &st.Inspect, &st.WhatIf} {
		c.bool(v)
	}
}

func (c *coder) set(s *link.Set) {
	c.string(&s.Title)
	list(c, &s.Members, (*coder).member)
	number(c, &s.At)
}

func (c *coder) member(m *link.Member) {
	optional(c, &m.Board, (*coder).board)
	c.string(&m.Title)
	c.bool(&m.Solved)
}

func (c *coder) looks(o *paint.Options) {
	c.bool(&o.Korean)
	c.bool(&o.Dark)
	c.bool(&o.Bare)
}

func (c *coder) cell(cell *solver.Cell) {
	number(c, &cell.Row)
	number(c, &cell.Col)
}

func (c *coder) route(route *[]solver.Cell) {
	length(c, route, 4)
	c.cells(*route)
}

func (c *coder) written(w *editor.Written) {
	c.string(&w.Content)
	list(c, &w.Lost, (*coder).text)
}
