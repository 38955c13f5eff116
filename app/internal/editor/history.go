package editor

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// historyBytes bounds a board's history; the oldest steps go first. It holds
// a dozen changes of every cell at 1000x1000, or over 100,000 clicks.
const historyBytes = 32 << 20

// history is a board's undo and redo.
type history struct {
	done, undone []*step
	open         *step
	bytes        int
}

// step is what one undo takes back.
type step struct {
	changes       []change
	before, after settings
}

// settings are a board's small parts, which every step simply copies.
type settings struct {
	puzzle      *solver.Puzzle
	params      []int
	start, goal solver.Cell
	title       string
}

func (s settings) sameBoard(o settings) bool {
	sameRules := s.puzzle == o.puzzle && slices.Equal(s.params, o.params)
	return sameRules && s.start == o.start && s.goal == o.goal
}

func (s *step) keepsBoard() bool { return len(s.changes) == 0 && s.before.sameBoard(s.after) }

func (s *step) empty() bool { return s.keepsBoard() && s.before.title == s.after.title }

func (s *step) bytes() int {
	total := 256
	for _, c := range s.changes {
		total += c.bytes()
	}
	return total
}

func (s *step) lastPatch() *patch {
	if n := len(s.changes); n > 0 {
		if p, ok := s.changes[n-1].(*patch); ok {
			return p
		}
	}
	p := &patch{}
	s.changes = append(s.changes, p)
	return p
}

func (h *history) add(s *step) {
	if h.continuesTitle(s) {
		h.done[len(h.done)-1].after = s.after
		return
	}
	h.dropUndone()
	h.done = append(h.done, s)
	h.bytes += s.bytes()
	for h.bytes > historyBytes && len(h.done) > 1 {
		h.bytes -= h.done[0].bytes()
		h.done[0] = nil
		h.done = h.done[1:]
	}
}

// continuesTitle reports whether both s and the last step only type the title.
func (h *history) continuesTitle(s *step) bool {
	if len(h.done) == 0 || len(h.undone) > 0 {
		return false
	}
	return s.keepsBoard() && h.done[len(h.done)-1].keepsBoard()
}

func (h *history) dropUndone() {
	for _, dropped := range h.undone {
		h.bytes -= dropped.bytes()
	}
	h.undone = nil
}

func moveLast(from, to *[]*step) *step {
	last := len(*from) - 1
	s := (*from)[last]
	(*from)[last] = nil
	*from, *to = (*from)[:last], append(*to, s)
	return s
}

func (d *Doc) settings() settings {
	return settings{d.Board.Puzzle, slices.Clone(d.Board.Params), d.Board.Start, d.Board.Goal, d.Title}
}

func (d *Doc) use(s settings) {
	d.changed = d.changed || !s.sameBoard(d.settings())
	d.Board.Params, d.Board.Start, d.Board.Goal = slices.Clone(s.params), s.start, s.goal
	d.Board.Puzzle, d.Title = s.puzzle, s.title
}

func (d *Doc) begin() { d.history.open = &step{before: d.settings()} }

// rewind takes back all of the open step so far, and leaves it open.
func (d *Doc) rewind() {
	d.takeBack(d.history.open)
	d.history.open.changes = nil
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

// commit closes the open step. The first that changes anything makes the board
// an edited one, which is stored from then on.
func (e *Editor) commit() {
	s := e.history.open
	e.history.open, s.after = nil, e.settings()
	if s.empty() {
		return
	}
	e.edited, e.variation, e.Notice.Offers = true, nil, nil
	e.history.add(s)
	e.trail().dropAhead()
}

var errLocked = text.Fail(t("Leave the challenge to edit the board.", "보드를 편집하려면 먼저 도전을 끝내세요."))

// whileEditable finishes what is under way, and refuses to go on during a challenge.
func whileEditable(e *Editor) error {
	if e.Play != nil {
		return errLocked
	}
	return e.pause()
}

// edit makes one undo step of what a function does, or nothing if it fails.
func edit(change func(*Editor) error) Action {
	return func(e *Editor) error {
		if err := whileEditable(e); err != nil {
			return err
		}
		e.begin()
		err := change(e)
		if err == nil {
			err = e.checkStates()
		}
		if err != nil {
			e.rewind()
		}
		e.commit()
		return err
	}
}

// CanUndo reports whether Undo would do anything.
func (e *Editor) CanUndo() bool {
	if e.Play != nil {
		return e.canBackUp()
	}
	return e.entry != nil || len(e.history.done) > 0 || e.before() != nil
}

// CanRedo reports whether Redo would do anything.
func (e *Editor) CanRedo() bool {
	return e.Play == nil && (len(e.history.undone) > 0 || e.after() != nil)
}

// before is the board that Undo leads to once this one's steps are undone, or nil.
func (e *Editor) before() *Doc { return cmp.Or(e.original, e.trail().beside(-1)) }

// after is the same for Redo.
func (e *Editor) after() *Doc { return cmp.Or(e.variation, e.trail().beside(1)) }

// Undo takes back the number being typed, the last step or a player's last move.
// With none, it takes back the opening of the board.
func Undo(e *Editor) error {
	if e.Play != nil {
		return BackUp(e)
	}
	if e.entry != nil {
		return DropEntry(e)
	}
	err := e.pause()
	switch {
	case len(e.history.done) > 0:
		e.takeBack(moveLast(&e.history.done, &e.history.undone))
	case e.original != nil:
		e.original.variation = e.Doc
		return Show(e.original)(e)
	case e.before() != nil:
		return Show(e.before())(e)
	}
	return err
}

// Redo does again what was last undone.
func Redo(e *Editor) error {
	if err := e.pause(); err != nil || !e.CanRedo() {
		return err
	}
	if len(e.history.undone) > 0 {
		e.makeAgain(moveLast(&e.history.undone, &e.history.done))
		return nil
	}
	return Show(e.after())(e)
}
