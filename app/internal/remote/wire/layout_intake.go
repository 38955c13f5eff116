package wire

import (
	"errors"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (c *coder) understood(r *intake.Result) {
	optional(c, &r.Link, (*coder).state)
	optional(c, &r.Reading, (*coder).boardsRead)
	c.text(&r.Question)
	c.refusal(&r.Refusal)
	list(c, &r.Choices, (*coder).choice)
	list(c, &r.Unknown, (*coder).symbol)
}

// refusal keeps an error's words, and whether it is solver.ErrNoBoard.
func (c *coder) refusal(err *error) {
	if c.flag(errors.Is(*err, solver.ErrNoBoard)) {
		if c.reading {
			*err = solver.ErrNoBoard
		}
		return
	}
	var fault *solver.Error
	if *err != nil {
		fault = &solver.Error{Cause: text.Of(*err)}
	}
	optional(c, &fault, (*coder).fault)
	if c.reading && fault != nil {
		*err = fault
	}
}

func (c *coder) boardsRead(r *solver.Reading) {
	c.puzzle(&r.Puzzle)
	c.boards(&r.Boards)
	c.string(&r.Title)
	c.bool(&r.Named)
	c.text(&r.Summary)
	c.text(&r.Assumed)
	list(c, &r.Skipped, (*coder).text)
}

func (c *coder) choice(choice *intake.Choice) {
	c.text(&choice.Label)
	c.boardsRead(&choice.Reading)
}

func (c *coder) symbol(s *solver.Symbol) {
	c.string(&s.Text)
	c.cell(&s.Cell)
	number(c, &s.Count)
	number(c, &s.Line)
}
