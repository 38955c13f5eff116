package editor

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// rig is an editor under test. Boards are written as rows between slashes:
// walls as in "S.#/..G", and numbers as in "1 2/3 4".
type rig struct {
	*Editor
	tb testing.TB
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func blank(tb testing.TB, id string, rows, cols int) *solver.Board {
	tb.Helper()
	b, err := solver.NewBoard(solver.Lookup(id), rows, cols)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func drawn(tb testing.TB, id, picture string) *solver.Board {
	tb.Helper()
	var rows [][]string
	for line := range strings.SplitSeq(picture, "/") {
		if solver.Lookup(id).Look == solver.Walls {
			rows = append(rows, strings.Split(line, ""))
		} else {
			rows = append(rows, strings.Fields(line))
		}
	}
	b := blank(tb, id, len(rows), len(rows[0]))
	for c := range whole(b).Cells {
		switch cell := rows[c.Row][c.Col]; cell {
		case "S":
			b.Start = c
		case "G":
			b.Goal = c
		default:
			value, _ := strconv.Atoi(cell)
			for _, tile := range b.Puzzle.Tiles {
				if string(tile.Symbol) == cell {
					value = tile.Value
				}
			}
			b.Cells[b.Index(c)] = uint16(value)
		}
	}
	return b
}

func picture(b *solver.Board) string {
	var out strings.Builder
	for c := range whole(b).Cells {
		walls := b.Puzzle.Look == solver.Walls
		if c.Col == 0 && c.Row > 0 {
			out.WriteByte('/')
		} else if c.Col > 0 && !walls {
			out.WriteByte(' ')
		}
		tile, isTile := b.Puzzle.Tile(b.At(c))
		switch {
		case !isTile:
			out.WriteString(strconv.Itoa(b.At(c)))
		case walls && Start.isAt(b, c):
			out.WriteByte('S')
		case walls && Goal.isAt(b, c):
			out.WriteByte('G')
		default:
			out.WriteByte(tile.Symbol)
		}
	}
	return out.String()
}

func rigOn(tb testing.TB, b *solver.Board) rig {
	return rig{New(b.Puzzle, func(p *solver.Puzzle) Source {
		if p != rules.Tab(b.Puzzle) {
			return Source{}
		}
		return Source{State: link.State{Board: b}}
	}), tb}
}

func newRig(tb testing.TB, id, picture string) rig { return rigOn(tb, drawn(tb, id, picture)) }

func everyPuzzle(t *testing.T, test func(*testing.T, *solver.Puzzle)) {
	for _, p := range solver.Puzzles() {
		t.Run(p.ID, func(t *testing.T) { test(t, p) })
	}
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// do carries out actions that must succeed.
func (r rig) do(actions ...Action) {
	r.tb.Helper()
	r.Do(DismissAlert)
	for _, action := range actions {
		r.Do(action)
		same(r.tb, "alert", r.Alert.En, "")
	}
}

// refuses carries out an action that must fail, and leave the board alone.
func (r rig) refuses(action Action, alert string) {
	r.tb.Helper()
	before, steps := r.Board.Clone(), len(r.history.done)
	r.Do(action)
	same(r.tb, "alert", r.Alert.En, alert)
	same(r.tb, "board kept", r.Board.Equal(before) && len(r.history.done) == steps, true)
}

func (r rig) shows(want string) {
	r.tb.Helper()
	same(r.tb, "board", picture(r.Board), want)
}

// answers takes "" for an answer that is not known.
func (r rig) answers(want string) {
	r.tb.Helper()
	got, _ := r.Answer()
	same(r.tb, "answer", got, want)
}

func (r rig) mouse(c solver.Cell) Pointer {
	x, y := r.View.Centre(c)
	return Pointer{ID: 1, X: x, Y: y}
}

func (r rig) finger(id int, c solver.Cell) Pointer {
	p := r.mouse(c)
	p.ID, p.Touch = id, true
	return p
}

// drag with one cell is a click.
func (r rig) drag(cells ...solver.Cell) {
	r.tb.Helper()
	r.do(Press(r.mouse(cells[0])))
	for _, c := range cells[1:] {
		r.do(Drag(r.mouse(c)))
	}
	r.do(Release(1), Leave)
}

func (r rig) keyAction(k Key) Action { return r.KeyAction(k, true) }

// keys presses a key for each character, of which a line break is Enter, and
// returns the alert.
func (r rig) keys(typed string) string {
	for _, character := range typed {
		name := strings.NewReplacer("\n", "Enter", "\t", "Tab", "\b", "Backspace").Replace(string(character))
		r.Do(r.keyAction(Key{Key: name}))
	}
	return r.Alert.En
}

func visit(b *solver.Board) Action { return Open(Source{State: link.State{Board: b}, Origin: Linked}) }

func (r rig) press(names ...string) {
	r.tb.Helper()
	for _, name := range names {
		var k Key
		name, k.Ctrl = strings.CutPrefix(name, "Ctrl+")
		name, k.Alt = strings.CutPrefix(name, "Alt+")
		k.Key, k.Shift = strings.CutPrefix(name, "Shift+")
		r.do(r.keyAction(k))
	}
}

// job takes the next job as a worker would, and returns its reply.
func (r rig) job() (reply Action) {
	r.Do(Dispatch(func(job *Job) { reply = Solved(solver.Solve(job.Board.Clone())) }))
	return reply
}

// reopened is another editor, on a link to this one.
func (r rig) reopened() rig {
	r.tb.Helper()
	st, err := link.Decode(link.Encode(r.State()))
	same(r.tb, "decoding", err, nil)
	other := rig{New(solver.Puzzles()[0], nil), r.tb}
	other.do(Open(Source{State: st}), Finish)
	return other
}
