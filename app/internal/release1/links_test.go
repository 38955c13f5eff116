package release1

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

type linkFixture struct {
	Name, Link, Answer string
	Board              boardFixture
	// Fields holds the fields of link.State that are not zero, but for the board.
	Fields map[string]any
}

type boardFixture struct {
	Puzzle      string
	Rows, Cols  int
	Params      []int
	Start, Goal solver.Cell
	// Cells holds words of the form VALUE or VALUE*COUNT.
	Cells string
}

func (f boardFixture) board(t *testing.T) *solver.Board {
	t.Helper()
	b := &solver.Board{Puzzle: solver.Lookup(f.Puzzle), Rows: f.Rows, Cols: f.Cols, Params: f.Params, Start: f.Start, Goal: f.Goal}
	for word := range strings.FieldsSeq(f.Cells) {
		value, count := uint16(0), 0
		_, err := fmt.Sscanf(word+"*1", "%d*%d", &value, &count)
		check(t, err)
		b.Cells = append(b.Cells, slices.Repeat([]uint16{value}, count)...)
	}
	return b
}

// fieldsOf lists a state's fields, but for the board, as JSON gives them.
func fieldsOf(t *testing.T, state link.State) map[string]any {
	t.Helper()
	fields := map[string]any{}
	for field, value := range reflect.ValueOf(state).Fields() {
		fields[field.Name] = value.Interface()
	}
	delete(fields, "Board")
	text, err := json.Marshal(fields)
	check(t, err)
	return decode[map[string]any](t, string(text))
}

func TestLinksDecodeWhole(t *testing.T) {
	for _, f := range fixtures[linkFixture](t, "links.json") {
		t.Run(f.Name, func(t *testing.T) {
			state, err := link.Decode(f.Link)
			check(t, err)
			if want := f.Board.board(t); !state.Board.Equal(want) {
				t.Errorf("the board\n got %.500s\nwant %.500s", fmt.Sprint(*state.Board), fmt.Sprint(*want))
			}
			want := fieldsOf(t, link.State{})
			for name, value := range f.Fields {
				want[name] = value
			}
			if got := fieldsOf(t, state); !reflect.DeepEqual(got, want) {
				t.Errorf("the fields\n got %v\nwant %v", got, want)
			}
		})
	}
}

func TestLinksOnTheCommandLine(t *testing.T) {
	for _, f := range fixtures[linkFixture](t, "links.json") {
		t.Run(f.Name, func(t *testing.T) {
			address := "https://example.org/pathpad/#" + f.Link
			command{Args: []string{"solve", address}, Compare: "text", Stdout: f.Answer + "\n"}.replay(t, ".")
			command{Args: []string{"link", address, "--base", "/moved/"}, Compare: "text", Stdout: "/moved/#" + f.Link + "\n"}.replay(t, ".")
		})
	}
}
