package fit

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/scan"
)

// company says what kinds of block a text has, which decides how each is taken.
type company struct {
	// likely is any block that may be a board, and sure a list that is
	// named as one, or a program's sample input.
	likely, sure bool
	// fitting is a likely block whose cells suit the puzzle.
	fitting bool
}

func (f *fitter) companyOf(blocks []scan.Block) (c company) {
	for _, b := range blocks {
		if !standsAside(b) {
			c.likely = true
			named, sample := b.List && b.Role == scan.Board, !b.List && f.doc.Code
			c.sure = c.sure || named || sample
			c.fitting = c.fitting || f.suits(b)
		}
	}
	return c
}

func standsAside(b scan.Block) bool { return b.Role == scan.Aside || b.Role == scan.Output }

func (f *fitter) suits(b scan.Block) bool { return !f.walls() || mostlyWalls(b.Rows) }

// isAside reports whether a block is something other than a board.
func (f *fitter) isAside(b scan.Block, c company) bool {
	switch {
	case standsAside(b):
		// A snippet with nothing else is taken at its word, unless it is a number or two.
		return c.likely || f.doc.Code || isAnswers(b)
	case b.Role == scan.Board, b.Name == "":
		return false
	case c.fitting && !f.suits(b):
		return true
	case !c.sure, len(b.Name) <= 2: // a name such as b says nothing
		return false
	case min(len(b.Rows), b.Rows[0].Width()) <= 2:
		return true
	}
	return f.fork(HelperLists, b.Rows[0].Line)
}

func isAnswers(b scan.Block) bool {
	allLone := scan.CountWidth(b.Rows, 1) == len(b.Rows) && !slices.ContainsFunc(b.Rows, (*scan.Row).SurelyPacked)
	return !b.List && allLone && len(b.Rows) < 3
}

// readAside passes a block over, unless it is exactly the judge's numbers.
func (f *fitter) readAside(b scan.Block) {
	if b.List {
		f.skip(b.Rows, t("a list that is not a board", "보드가 아닌 목록"))
		return
	}
	if b.Role != scan.Output && f.input.Head > 0 {
		cases, ok := f.matchStream(withoutMargins(b.Rows))
		if ok {
			f.addCases(cases, Stream)
			return
		}
	}
	f.skip(b.Rows, t("numbers that are not a board", "보드가 아닌 숫자"))
}
