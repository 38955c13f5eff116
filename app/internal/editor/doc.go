package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Doc is one open board, with its own draft, its own undo, and how it is being
// looked at. Opening a board always makes another Doc, and so never costs this one.
type Doc struct {
	Board *solver.Board
	Title string
	// Earlier holds the cases that come before Board in one input of the judge.
	Earlier []*solver.Board
	// Draft is where edits are stored. Nothing is there until the first one.
	Draft store.Draft
	// Revision changes with the board, and is never used twice.
	Revision int

	// Solution is nil while the board is still being solved.
	Solution *solver.Solution
	Limits   []solver.Text

	Tool  Tool
	Brush int
	// The selection runs from Anchor to Cursor.
	Cursor, Anchor solver.Cell
	CursorShown    bool
	View           paint.Viewport

	Explaining
	Play    *Play
	Mistake *Mistake

	// tab is the puzzle on whose trail the Doc is. Custom rules can change, and share one.
	tab *solver.Puzzle
	// original is the problem's board of which a change of rules made this copy, and
	// variation the copy that Undo has come back from.
	original, variation *Doc

	origin  Origin
	history history
	edited  bool
	saved   Version
	lastTry lastTry

	// fittedTo is the puzzle that the tools and the view were last fitted to.
	fittedTo *solver.Puzzle
	// These are worked out when they are first needed.
	rules []rules.Rule
	lanes solver.Lanes

	zoomed    bool
	changed   bool
	peak      int
	lastRoute []solver.Cell
}

// Version tells apart the contents that a Doc goes through.
type Version struct {
	Revision int
	Title    string
}

// Version is that of the content as it is now.
func (d *Doc) Version() Version { return Version{d.Revision, d.Title} }

// Content is what a draft or a saved board holds: the board without the view. It
// shares the board.
func (d *Doc) Content() link.State {
	st := link.State{Board: d.Board, Title: d.Title}
	if d.Board.Puzzle == d.tab { // or else other rules are being tried, which have no cases
		st.Earlier = d.Earlier
	}
	return st
}

// Holds reports whether a state has this very content.
func (d *Doc) Holds(st link.State) bool { return SameContent(d.Content(), st) }

// SameContent reports whether two states differ in their views at most.
func SameContent(a, b link.State) bool {
	return a.Title == b.Title && a.Board.Equal(b.Board) && slices.EqualFunc(a.Earlier, b.Earlier, (*solver.Board).Equal)
}

// Cases is the judge's whole input, which ends with the board.
func (d *Doc) Cases() []*solver.Board { return casesOf(d.Content()) }

// Name is the title, or else the puzzle and the size.
func (d *Doc) Name() solver.Text {
	if d.Title != "" {
		return text.Same(d.Title)
	}
	return t("%s %d×%d", "%s %d×%d").With(d.Board.Puzzle.Name, d.Board.Rows, d.Board.Cols)
}

// Unsaved reports whether the board has edits that its draft does not hold.
func (d *Doc) Unsaved() bool { return d.edited && d.saved != d.Version() }

// Edited reports whether the board has been edited since it was opened.
func (d *Doc) Edited() bool { return d.edited }

// StoreAgain has a board stored, as if it had just been edited.
func StoreAgain(d *Doc) Action {
	return func(*Editor) error {
		d.edited, d.saved = true, Version{}
		return nil
	}
}

// Saved records that a draft now holds the board.
func Saved(d *Doc, draft store.Draft) Action {
	return func(*Editor) error {
		d.Draft, d.saved = draft, d.Version()
		return nil
	}
}

// bytes is roughly the memory that the Doc takes.
func (d *Doc) bytes() int { return 2*len(d.Board.Cells) + 16*len(d.lastRoute) + d.history.bytes }
