package wire

import (
	"math"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// optional codes whether a pointer is set, and then what it points to.
func optional[T any](c *coder, v **T, layout func(*coder, *T)) {
	if !c.flag(*v != nil) {
		return
	}
	if c.reading {
		*v = new(T)
	}
	layout(c, *v)
}

func (c *coder) request(r *Request) {
	number(c, &r.Job)
	optional(c, &r.Board, (*coder).board)
	c.boards(&r.Earlier)
	c.puzzle(&r.Puzzle)
	c.string(&r.Text)
	list(c, &r.Tests, (*coder).string)
	c.bool(&r.Small)
	c.bool(&r.Korean)
	c.bool(&r.Python)
	optional(c, &r.Errand, (*coder).errand)
	optional(c, &r.State, (*coder).state)
	c.looks(&r.Looks)
}

func (c *coder) reply(r *Reply) {
	number(c, &r.Kind)
	optional(c, &r.Err, (*coder).fault)
	c.solution(&r.Solution)
	list(c, &r.Mistakes, (*coder).string)
	c.progress(&r.Progress)
	c.report(&r.Report)
	c.finding(&r.Finding)
	optional(c, &r.Understood, (*coder).understood)
	optional(c, &r.Written, (*coder).written)
}

func (c *coder) puzzle(p **solver.Puzzle) {
	id := ""
	if *p != nil {
		id = (*p).ID
	}
	c.string(&id)
	if c.reading {
		*p = solver.Lookup(id)
	}
}

func (c *coder) board(b *solver.Board) {
	c.puzzle(&b.Puzzle)
	for _, v := range [...]*int{&b.Rows, &b.Cols, &b.Start.Row, &b.Start.Col, &b.Goal.Row, &b.Goal.Col} {
		number(c, v)
	}
	list(c, &b.Params, number)
	bulk(c, &b.Cells)
}

func (c *coder) boards(boards *[]*solver.Board) {
	list(c, boards, func(c *coder, b **solver.Board) { optional(c, b, (*coder).board) })
}

func (c *coder) solution(s *solver.Solution) {
	c.string(&s.Answer)
	c.bool(&s.Found)
	number(c, &s.Cost)
	list(c, &s.Figures, (*coder).figure)
	c.text(&s.Summary)
	c.route(&s.Route)
	bulk(c, &s.Reached)
	length(c, &s.Blocked, 8)
	c.moves(s.Blocked)
}

func (c *coder) figure(f *solver.Figure) {
	c.string(&f.Key)
	c.text(&f.Name)
	number(c, &f.Value)
}

func (c *coder) fault(e *solver.Error) {
	number(c, &e.Line)
	c.text(&e.Cause)
}

func (c *coder) progress(p *hunt.Progress) {
	number(c, &p.Tried)
	bits := math.Float64bits(p.Fraction)
	number(c, &bits)
	if c.reading {
		p.Fraction = math.Float64frombits(bits)
	}
	c.text(&p.Stage)
}

func (c *coder) report(r *hunt.Report) {
	for _, v := range [...]*string{(*string)(&r.Verdict), &r.Input, &r.Expected, &r.Got, &r.Detail} {
		c.string(v)
	}
	c.boards(&r.Boards)
	number(c, &r.Failing)
	number(c, &r.Tried)
	list(c, &r.Mistakes, (*coder).string)
	c.text(&r.Summary)
	c.string(&r.Printed)
	number(c, &r.Line)
	optional(c, &r.Culprit, (*coder).culprit)
	list(c, &r.Growth, (*coder).timing)
}

func (c *coder) culprit(found *culprit.Culprit) {
	for _, v := range [...]*int{&found.Cell.Row, &found.Cell.Col, &found.Line} {
		number(c, v)
	}
	c.text(&found.Says)
	c.route(&found.Route)
}

func (c *coder) timing(t *hunt.Timing) {
	number(c, &t.Rows)
	number(c, &t.Cols)
	number(c, &t.Took)
	c.bool(&t.Unfinished)
}
