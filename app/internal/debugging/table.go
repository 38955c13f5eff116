package debugging

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// Compare is culprit.Compare in a worker. It answers later.
type Compare func(b *solver.Board, printed string, done func(*culprit.Culprit, error))

// Table compares a table that the visitor's code printed with the right one.
type Table struct {
	editor   *editor.Editor
	compare  Compare
	answered func()

	given, compared question
	waiting         bool
	result          Comparison
}

// Comparison is what a printed table comes to. It is zero where there is none for the board on show.
type Comparison struct {
	Pending, Right bool
	Culprit        *culprit.Culprit
	Err            error
}

// NewTable returns a Table that calls answered when the worker has replied.
func NewTable(e *editor.Editor, compare Compare, answered func()) *Table {
	return &Table{editor: e, compare: compare, answered: answered}
}

// Printed is the table given for the board on show.
func (c *Table) Printed() string {
	if c.given.revision != c.editor.Revision {
		return ""
	}
	return c.given.printed
}

// Take takes a table, as printed on the board on show.
func (c *Table) Take(printed string) {
	c.given = question{printed, c.editor.Revision}
	c.ask()
}

// ask keeps one question out at a time, so that the newest text is always next.
func (c *Table) ask() {
	if c.waiting || !c.Comparison().Pending {
		return
	}
	asked := c.given
	c.waiting = true
	c.compare(c.editor.Board, asked.printed, func(found *culprit.Culprit, err error) {
		c.waiting, c.compared = false, asked
		c.result = Comparison{Right: found == nil && err == nil, Culprit: found, Err: err}
		c.ask()
		c.answered()
	})
}

// Comparison is that of the table given for the board on show.
func (c *Table) Comparison() Comparison {
	switch {
	case strings.TrimSpace(c.Printed()) == "":
		return Comparison{}
	case c.compared != c.given:
		return Comparison{Pending: true}
	}
	return c.result
}
