package importing

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// Form is the Import dialog without a browser. Its fields are for reading.
type Form struct {
	Brought
	Chosen *solver.Puzzle
	// Waiting is true from Await until Take.
	Waiting bool
	// Result is zero while the form waits or has nothing to read, and for an export of My boards.
	Result intake.Result
	// Legend has a row for each of Result.Unknown. Filled is the text as read with
	// it, and is zero until every row has a meaning.
	Legend []LegendRow
	Filled intake.Result
	// Readings counts the times that Result or Filled has been worked out.
	Readings int
}

// NewForm returns an empty form for a puzzle.
func NewForm(chosen *solver.Puzzle) *Form { return &Form{Chosen: chosen} }

// Await holds a text unread while a worker reads it as a puzzle's, so that the last
// text's board cannot be imported meanwhile. The legend stays.
func (f *Form) Await(b Brought, chosen *solver.Puzzle) {
	f.Brought, f.Chosen, f.Waiting = b, chosen, true
	f.Result, f.Filled = intake.Result{}, intake.Result{}
	f.Readings++
}

// Take reads a text in place of the one before.
func (f *Form) Take(b Brought) {
	f.Brought, f.Waiting = b, false
	f.Readings++
	f.Result = intake.Result{}
	untouched := f.Brought == Brought{}
	if !untouched && !f.IsExport() {
		f.Result = f.understand(f.Chosen)
	}
	f.listLegend()
}

// IsExport reports whether the text is a file of My boards.
func (f *Form) IsExport() bool { return store.IsExport(f.Content) }

// Action opens what was read. It is nil unless the text reads in just one way.
func (f *Form) Action() editor.Action {
	switch {
	case f.Result.Link != nil:
		return openLink(f.Result)
	case f.Result.Reading != nil:
		return editor.Import(*f.Result.Reading)
	case f.Filled.Reading != nil:
		return editor.Import(*f.Filled.Reading)
	}
	return nil
}

// Boards are those to preview: the one that was read, or one for each choice.
func Boards(r intake.Result) (boards []link.State) {
	switch {
	case r.Link != nil:
		return []link.State{*r.Link}
	case r.Reading != nil:
		return []link.State{{Board: r.Reading.Boards[0]}}
	}
	for _, choice := range r.Choices {
		boards = append(boards, link.State{Board: choice.Reading.Boards[0]})
	}
	return boards
}
