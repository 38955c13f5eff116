package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// historyBytes bounds a document's history; the oldest steps go first. It holds
// a dozen changes of every cell at 1000x1000, or over 100,000 clicks.
const historyBytes = 32 << 20

// history stores changes, not boards.
type history struct {
	done, undone []*step
	open         *step
	bytes        int
}

// step is what one undo takes back.
type step struct {
	changes       []change
	before, after settings
	// A step joins the one before it if both have the same merge key, so that
	// typing a number is one step.
	merge string
}

// settings are a document's small parts, which every step simply copies.
type settings struct {
	params      []int
	start, goal solver.Cell
	title       string
	draft       *store.Draft
}

type change interface {
	undo(*Doc)
	redo(*Doc)
	bytes() int
}

// patch holds, for runs of cells, the values that the board does not.
type patch struct {
	runs   []run
	values []uint16
}

type run struct{ start, length int32 }

func (p *patch) undo(d *Doc) {
	at := len(p.values)
	for _, r := range slices.Backward(p.runs) {
		at -= int(r.length)
		swapCells(d.Board.Cells[r.start:r.start+r.length], p.values[at:])
	}
}

func (p *patch) redo(d *Doc) {
	at := 0
	for _, r := range p.runs {
		swapCells(d.Board.Cells[r.start:r.start+r.length], p.values[at:])
		at += int(r.length)
	}
}

func (p *patch) bytes() int { return 8*cap(p.runs) + 2*cap(p.values) }

func swapCells(a, b []uint16) {
	for i := range a {
		a[i], b[i] = b[i], a[i]
	}
}

// reshape moves cells about and loses none, so it needs to store none.
type reshape struct{ forward, back func(*solver.Board) }

func (r reshape) undo(d *Doc) { reshape{forward: r.back}.redo(d) }

func (r reshape) redo(d *Doc) {
	r.forward(d.Board)
	d.lastRoute = nil
}

func (reshape) bytes() int { return 64 }

// exchange holds the board that a whole new one took the place of.
type exchange struct {
	other *solver.Board
	size  int
}

func (x *exchange) undo(d *Doc) {
	d.Board, x.other = x.other, d.Board
	d.zoomed, d.lastRoute = false, nil
}

func (x *exchange) redo(d *Doc) { x.undo(d) }
func (x *exchange) bytes() int  { return x.size }

func (s *step) bytes() int {
	total := 256
	for _, c := range s.changes {
		total += c.bytes()
	}
	return total
}

func (d *Doc) settings() settings {
	return settings{slices.Clone(d.Board.Params), d.Board.Start, d.Board.Goal, d.Title, d.Draft}
}

func (s settings) equal(o settings) bool {
	return slices.Equal(s.params, o.params) && s.start == o.start && s.goal == o.goal && s.title == o.title && s.draft == o.draft
}

func (d *Doc) use(s settings) {
	d.changed = d.changed || !slices.Equal(d.Board.Params, s.params) || d.Board.Start != s.start || d.Board.Goal != s.goal
	d.Board.Params, d.Board.Start, d.Board.Goal = slices.Clone(s.params), s.start, s.goal
	d.Title, d.Draft = s.title, s.draft
}

func (d *Doc) begin() { d.open = &step{before: d.settings()} }

// apply makes a change as part of the open step.
func (d *Doc) apply(c change) {
	c.redo(d)
	d.open.changes = append(d.open.changes, c)
	d.changed = true
}

// set gives a cell a value as part of the open step. It reports false where
// that would put a wall on a marker.
func (d *Doc) set(c solver.Cell, value int) bool {
	b := d.Board
	i := b.Index(c)
	if int(b.Cells[i]) == value {
		return true
	}
	if !holds(b, c, value) {
		return false
	}
	p := d.openPatch()
	if last := len(p.runs) - 1; last >= 0 && int(p.runs[last].start+p.runs[last].length) == i {
		p.runs[last].length++
	} else {
		p.runs = append(p.runs, run{start: int32(i), length: 1})
	}
	p.values = append(p.values, b.Cells[i])
	b.Cells[i], d.changed = uint16(value), true
	return true
}

// holds reports whether a cell may take a value: no marker stands on a wall.
func holds(b *solver.Board, c solver.Cell, value int) bool {
	return value == 0 || b.Puzzle.Look != solver.Walls || !b.Puzzle.Markers || c != b.Start && c != b.Goal
}

func (d *Doc) openPatch() *patch {
	if n := len(d.open.changes); n > 0 {
		if p, ok := d.open.changes[n-1].(*patch); ok {
			return p
		}
	}
	p := &patch{}
	d.open.changes = append(d.open.changes, p)
	return p
}

// rewind takes back all of the open step so far, and leaves it open.
func (d *Doc) rewind() {
	d.takeBack(d.open)
	d.open.changes = nil
}

func (d *Doc) takeBack(s *step) {
	for _, c := range slices.Backward(s.changes) {
		c.undo(d)
		d.changed = true
	}
	d.use(s.before)
}

func (d *Doc) makeAgain(s *step) {
	for _, c := range s.changes {
		c.redo(d)
		d.changed = true
	}
	d.use(s.after)
}

func (d *Doc) commit() {
	s := d.open
	d.open, s.after = nil, d.settings()
	if len(s.changes) == 0 && s.before.equal(s.after) {
		return
	}
	d.unsaved = true
	if n := len(d.done); s.merge != "" && n > 0 && d.done[n-1].merge == s.merge && len(d.undone) == 0 {
		last := d.done[n-1]
		if last.after = s.after; last.before.equal(last.after) {
			d.done, d.bytes = d.done[:n-1], d.bytes-last.bytes()
		}
		return
	}
	for _, dropped := range d.undone {
		d.bytes -= dropped.bytes()
	}
	d.done, d.undone = append(d.done, s), nil
	for d.bytes += s.bytes(); d.bytes > historyBytes && len(d.done) > 1; d.done = d.done[1:] {
		d.bytes -= d.done[0].bytes()
		d.done[0] = nil
	}
}

// edit makes one undo step of what a function does, or nothing if it fails.
func edit(change func(*Editor) error) Action {
	return func(e *Editor) error {
		if e.Play != nil {
			return text.Fail(t("Leave the challenge to edit the board.", "보드를 편집하려면 먼저 도전을 끝내세요."))
		}
		if err := e.pause(); err != nil {
			return err
		}
		e.begin()
		err := change(e)
		if err != nil {
			e.rewind()
		}
		e.commit()
		return err
	}
}

// CanUndo reports whether Undo would do anything.
func (d *Doc) CanUndo() bool {
	if d.Play != nil {
		return d.canBackUp()
	}
	return len(d.done) > 0
}

// CanRedo reports whether Redo would do anything.
func (d *Doc) CanRedo() bool { return d.Play == nil && len(d.undone) > 0 }

// Undo takes back the last step, or a player's last move.
func Undo(e *Editor) error {
	if e.Play != nil {
		return BackUp(e)
	}
	e.Typed = ""
	if err := e.pause(); err != nil || !e.CanUndo() {
		return err
	}
	e.travel(moveLast(&e.done, &e.undone), e.takeBack)
	return nil
}

// Redo makes the last undone step again.
func Redo(e *Editor) error {
	e.Typed = ""
	if err := e.pause(); err != nil || !e.CanRedo() {
		return err
	}
	e.travel(moveLast(&e.undone, &e.done), e.makeAgain)
	return nil
}

// travel undoes or redoes a step, which may lead from one draft to another. A
// board that was only ever looked at gets no draft by being passed through.
func (e *Editor) travel(s *step, move func(*step)) {
	crossing := s.before.draft != s.after.draft
	if crossing {
		e.leaveDraft()
	}
	move(s)
	e.unsaved = !crossing || e.Draft.ID != ""
}

func moveLast(from, to *[]*step) *step {
	last := len(*from) - 1
	s := (*from)[last]
	(*from)[last] = nil
	*from, *to = (*from)[:last], append(*to, s)
	return s
}
