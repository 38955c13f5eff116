package editor

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

type nowhere struct{}

func (nowhere) Pixels(*image.RGBA, float64, float64, float64, float64) {}
func (nowhere) Fill(string, paint.Color)                               {}
func (nowhere) Stroke(string, paint.Pen)                               {}
func (nowhere) Text(string, float64, float64, paint.Font)              {}

// monkey does anything at any time, in the middle of a drag too.
type monkey struct {
	rig
	*rand.Rand
	reply Action
	// drafts holds what has been saved of each draft.
	drafts map[*Doc]*solver.Board
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m *monkey) coin() bool { return m.IntN(2) == 0 }

func (m *monkey) cell() solver.Cell { return at(m.IntN(m.Board.Rows+2)-1, m.IntN(m.Board.Cols+2)-1) }

func (m *monkey) pointer() Pointer {
	p := m.mouse(pick(m, m.cell(), m.cell(), m.cell(), m.Board.Start, m.Board.Goal, m.Cursor))
	p.ID = pick(m, 1, 1, 1, 2, 3)
	p.Touch, p.Shift, p.Erase, p.Pan = p.ID > 1, m.IntN(9) == 0, m.IntN(9) == 0, m.IntN(19) == 0
	return p
}

func (m *monkey) board() *solver.Board {
	b, err := solver.Generate(pick(m, pick(m, solver.Puzzles(), solver.Problems())...), 1+m.IntN(9), 1+m.IntN(9), pick(m, solver.Scatter, solver.Maze), m.Uint64())
	same(m.tb, "generating", err, nil)
	return b
}

func (m *monkey) next() Action {
	axis, step := pick(m, Rows, Cols), pick(m, m.Board.Puzzle.Steps...)
	switch m.IntN(17) {
	case 0, 1, 2, 3, 4:
		p := m.pointer()
		return pick(m, Press(p), Press(p), Drag(p), Drag(p), Drag(p), Release(p.ID), Release(p.ID), Abort(p.ID), Leave)
	case 5, 6, 7:
		name := pick(m, "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Enter", " ", "Escape",
			"Backspace", "Delete", "0", "1", "7", "9", ".", "Tab", "v", "b", "e", "l", "f", "h", "s", "g", "a", "z", "y", "+", "-", "[", "]", "p")
		return m.keyAction(Key{Key: name, Ctrl: m.IntN(8) == 0, Shift: m.IntN(3) == 0, Alt: m.IntN(8) == 0})
	case 8:
		return pick(m, Undo, Undo, Redo, StopPlay)
	case 9:
		return pick(m, Resize(m.IntN(12), m.IntN(12)), Insert(axis, m.coin()), Delete(axis), Flip(axis), Transpose, Clear, Nudge(step),
			SelectAll, SelectCell(m.cell()), FillSelection, EraseSelection, Copy(m.coin(), func(string) {}), PasteCells(m.copied),
			PasteCells(pick(m, "1", "1\t0\n0\t1", "x", "", "70000")), PlaceMarker(pick(m, Start, Goal)), SetBrush(m.IntN(12)))
	case 10:
		id := ""
		if params := m.Board.Puzzle.Params; len(params) > 0 {
			id = pick(m, params...).ID
		}
		return pick(m, SetParam(id, m.IntN(14)-1), SetTitle(pick(m, "", "a", "길")), Frame(m.Float64()*900, m.Float64()*700), Frame(640, 480),
			ZoomAt(m.Float64()*4, 200, 200), Scroll(40, -90), GoTo(m.cell()), Fit, ShowCursor, Type("9"), FinishEntry, SettleEntry, TypeIn(m.field(), pick(m, "", "3", "12", "x")), StepNumber(m.field(), 1),
			PreferStillness, StopPlay)
	case 11:
		return pick(m, UseLens(Lens(m.IntN(6))), UseLens(Lens(m.IntN(6))), Think, Seek(m.IntN(99)), ShowTie(m.Uint64()), TogglePlaying,
			SetSpeed(pick(m, Speeds[:]...)), Tick(time.Second), Finish, m.mistake, m.mistake, AcceptGuess)
	case 12:
		return pick(m, StartPlay, PlayAt(m.cell()), PlayToward(step), PlayToward(step), BackUp, Hint, GiveUp, DeclareImpossible, StopPlay)
	case 13:
		b := m.board()
		return pick(m, Switch(b.Puzzle), Load(b, Example), visit(b), Back, Show(pick(m, m.Docs()...)), Generate(solver.Maze, m.Uint64()), madeChallenge(0, m.Uint64()), Open(Source{State: m.State()}),
			Import(solver.Reading{Puzzle: b.Puzzle, Boards: []*solver.Board{b, b}}), OpenImported(m.IntN(3)), ListMore, CloseBatch)
	case 15:
		return pick(m, SetRules(m.ruleChange()), SetRules(m.ruleChange()), PickTile(pick(m, append(m.Palette(), solver.Tile{Value: 1})...)), ShowLayer(m.IntN(5)))
	case 14:
		return m.save()
	}
	if m.reply == nil {
		m.reply = m.job()
		return nil
	}
	reply := pick(m, m.reply, m.reply, Solved(solver.Solution{}, errors.New("stopped")))
	m.reply = nil
	return reply
}

func (m *monkey) mistake(e *Editor) error {
	known := solver.Mistakes(e.Board.Puzzle)
	if len(known) == 0 {
		return nil
	}
	return pick(m, ShowMistake(pick(m, known...).ID, pick(m, "", "900")), OpenMistake(pick(m, known...)),
		StepBeside, JumpToDecisive, StopBeside)(e)
}

// ruleChange is any that the page offers.
func (m *monkey) ruleChange() string {
	options := append(rules.Additions(m.Board), rules.Suggestion(m.Board))
	for _, rule := range m.Rules() {
		options = append(append(options, rule.Toggles...), rules.Option{Words: rule.Off})
		for _, v := range rule.Values {
			options = append(options, v.Options...)
		}
	}
	return pick(m, options...).Words
}

func (m *monkey) field() string { return pick(m, append(m.boardFields(), m.brushField())...).ID }

func (m *monkey) save() Action {
	var saves []Action
	for _, d := range m.Docs() {
		if d.Unsaved() {
			m.drafts[d] = d.Board.Clone()
			saves = append(saves, Saved(d, d.Draft))
		}
	}
	return All(saves...)
}

// undoesAll checks that a board's history leads back to how it was opened, and forth again.
func (m *monkey) undoesAll(d *Doc, opened *solver.Board, painter *paint.Painter) {
	m.do(Show(d), StopPlay)
	end, steps := m.Board.Clone(), len(d.history.done)
	for range steps {
		m.do(Undo)
		m.check(painter)
	}
	same(m.tb, "back at the start", m.Board.Equal(opened), true)
	for range steps {
		m.do(Redo)
	}
	same(m.tb, "at the end again", m.Board.Equal(end), true)
}

func (m *monkey) check(painter *paint.Painter) {
	want, err := solver.Answer(m.Board)
	same(m.tb, "the board's check", err, nil)
	if got, known := m.Answer(); known {
		same(m.tb, "answer", got, want)
	} else if quick(m.Board) && !m.Hidden() {
		m.tb.Fatal("a small board has no answer")
	}
	if g := m.Guess(); g != nil && g.Solution != nil {
		changed := m.Board.Clone()
		changed.Cells[changed.Index(g.Cell)] = uint16(g.Value)
		want, _ = solver.Answer(changed)
		same(m.tb, "what if", g.Solution.Answer, want)
	}
	if saved := m.drafts[m.Doc]; saved != nil && !m.Unsaved() && m.edited {
		same(m.tb, "the saved draft", picture(saved), picture(m.Board))
	}
	scene := m.Scene()
	painter.Draw(nowhere{}, &scene, m.View, paint.Options{})
	paint.Legend(&scene, m.View.Size)
	m.Describe(m.Cursor)
	if m.Play != nil {
		m.Commentary()
	}
}

func TestRandomRun(t *testing.T) {
	// With so small a frame, half of the boards go to the worker.
	for _, p := range solver.Problems() {
		cells := p.FrameCells
		p.FrameCells = 24
		t.Cleanup(func() { p.FrameCells = cells })
	}
	seeds := uint64(6)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &monkey{rig: rig{New(solver.Puzzles()[0], nil), t}, Rand: rand.New(rand.NewPCG(seed, 0)), drafts: map[*Doc]*solver.Board{}}
			var painter paint.Painter
			opened := map[*Doc]*solver.Board{}
			for range 4000 {
				// One action can finish a rule's number, which opens a copy, and go on to edit that.
				asOpened := m.entry == nil && m.history.open == nil && len(m.history.done) == 0
				if opened[m.Doc] == nil && asOpened {
					opened[m.Doc] = m.Board.Clone()
				}
				if action := m.next(); action != nil {
					m.Do(action)
				}
				m.check(&painter)
			}
			m.Do(All(Escape, DropEntry, Escape))
			steps := 0
			for d, board := range opened {
				steps += len(d.history.done)
				m.undoesAll(d, board, &painter)
			}
			same(t, "edits were made", steps > 30, true)
		})
	}
}
