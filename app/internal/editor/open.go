package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// Origin is where a board was opened from.
type Origin int

// The origins. Each after Linked is a series of boards, which people leaf through.
const (
	Brought Origin = iota // a paste, a file, a draft or a saved board
	Linked
	Example
	Generated
	Gallery
	Challenge
	Listed // one of several boards in one text
	Counterexample
)

// Source is a board to open. Its Draft is zero unless it is stored as one.
type Source struct {
	State  link.State
	Origin Origin
	Draft  store.Draft
	// OwnAttempt is true if the state's attempt is the visitor's, as after a reload.
	OwnAttempt bool
}

// Open shows a source's board in the view that its state has.
func Open(s Source) Action {
	return func(e *Editor) error {
		if err := e.visit(s); err != nil {
			return err
		}
		e.Batch = nil
		err := e.showView(s.State)
		if e.Play != nil {
			e.Play.ByFriend = e.Play.over() && !s.OwnAttempt
		}
		return err
	}
}

// Load shows a board in the view that its puzzle's tab has.
func Load(b *solver.Board, origin Origin) Action {
	return func(e *Editor) error { return e.visit(Source{State: link.State{Board: b}, Origin: origin}) }
}

// visit is the one way in which a board is opened. It copies the board.
func (e *Editor) visit(s Source) error {
	if err := s.State.Board.Check(); err != nil {
		return err
	}
	e.leave()
	tab := e.trailOf(s.State.Board.Puzzle)
	d := e.openAlready(s, tab.shown())
	if d == nil {
		d = e.newDoc(s)
		d.inherit(tab.shown())
	}
	if d != tab.shown() {
		tab.shown().variation = nil
		tab.shown().history.dropUndone() // Redo now leads to the board just opened
		tab.add(d)
	}
	e.arrive(d)
	d.endPlay()
	d.Mistake, d.CursorShown = nil, false
	e.takenUp = e.takenUp && s.Origin != Linked
	e.forget()
	return nil
}

// openAlready finds the Doc that a source would only be a second copy of.
func (e *Editor) openAlready(s Source, shown *Doc) *Doc {
	if !s.Draft.Stored() {
		if shown.Holds(s.State) {
			return shown
		}
		return nil
	}
	for _, d := range e.docs {
		if d.Draft == s.Draft {
			return d
		}
	}
	return nil
}

func (e *Editor) newDoc(s Source) *Doc {
	p := s.State.Board.Puzzle
	d := &Doc{
		Board: s.State.Board.Clone(), Title: s.State.Title, Earlier: s.State.Earlier, Draft: s.Draft,
		Tool: DefaultTool(p), Brush: p.Brush, Explaining: Explaining{Speed: e.firstSpeed},
		origin: s.Origin, changed: true, tab: rules.Tab(p), fittedTo: p,
	}
	if !d.Draft.Stored() {
		d.Draft = store.NewDraft(s.Origin == Linked)
	}
	e.docs = append(e.docs, d)
	return d
}

// inherit keeps the tools in hand, and the way of looking, from board to board.
func (d *Doc) inherit(from *Doc) {
	d.Tool, d.Brush, d.Lens, d.Speed = from.Tool, from.Brush, from.Lens, from.Speed
	d.fittedTo = from.fittedTo
}

func (e *Editor) trailOf(p *solver.Puzzle) *trail {
	p = rules.Tab(p)
	if e.trails[p] != nil {
		return e.trails[p]
	}
	var first Source
	if e.restore != nil {
		first = e.restore(p)
	}
	if first.State.Board == nil {
		first = Source{State: link.State{Board: p.Examples[0].Board()}}
	}
	e.trails[p] = &trail{docs: []*Doc{e.newDoc(first)}}
	return e.trails[p]
}

func (e *Editor) trail() *trail { return e.trails[e.tab] }

// leave finishes with the board on show. A number that is refused does not stop it.
func (e *Editor) leave() {
	if err := e.pause(); err != nil {
		e.alert(err)
		e.messages.held = true
	}
	e.revise()
	e.Playing, e.Hover, e.Notice = false, nil, Message{}
}

func (e *Editor) arrive(d *Doc) {
	if d != e.Doc {
		e.Visits++
	}
	e.Doc = d
}

// forget lets go of the boards that no trail leads to, once their edits are stored.
func (e *Editor) forget() {
	e.docs = slices.DeleteFunc(e.docs, func(d *Doc) bool {
		tab := e.trails[d.tab]
		onTrail := tab != nil && slices.Contains(tab.docs, d)
		return !onTrail && !d.Unsaved()
	})
}

// Hold keeps a board open out of sight, until the store has taken it as a draft.
func Hold(st link.State) Action {
	return func(e *Editor) error {
		shown, held := e.Doc, e.newDoc(Source{State: st})
		e.Doc = held
		e.revise()
		e.Doc = shown
		return StoreAgain(held)(e)
	}
}

// Docs lists the open boards. Every board with unsaved edits is among them.
func (e *Editor) Docs() []*Doc { return slices.Clone(e.docs) }

// Switch shows the board of a puzzle's tab.
func Switch(p *solver.Puzzle) Action {
	return func(e *Editor) error {
		e.leave()
		e.Doc = e.trailOf(p).shown()
		return nil
	}
}

// Show returns to one of Docs, as it was left.
func Show(d *Doc) Action {
	return func(e *Editor) error {
		e.leave()
		tab := e.trailOf(d.tab)
		if place := slices.Index(tab.docs, d); place >= 0 {
			tab.at = place
		} else {
			tab.add(d)
		}
		if !slices.Contains(e.docs, d) {
			e.docs = append(e.docs, d)
		}
		e.arrive(d)
		return nil
	}
}

// Left is the board that Back returns to, or nil.
func (e *Editor) Left() *Doc { return e.LeftFor(e.Doc) }

// LeftFor is what Left would be, if the editor showed d.
func (e *Editor) LeftFor(d *Doc) *Doc {
	if d.original != nil {
		return d.original
	}
	return e.trailOf(d.tab).left(d)
}

// Back returns to the board that was left for this one.
func Back(e *Editor) error {
	if e.Left() == nil {
		return nil
	}
	return Show(e.Left())(e)
}
