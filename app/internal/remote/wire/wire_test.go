package wire

import (
	"reflect"
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// fill gives every field a value of its own, so that a field which the layout
// forgets or swaps shows, one added later too.
func fill(t testing.TB, v reflect.Value, next *int) {
	*next++
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(int64(*next))
	case reflect.Uint16, reflect.Uint64:
		v.SetUint(uint64(*next + 256))
	case reflect.Float64:
		v.SetFloat(1 / float64(*next))
	case reflect.String:
		v.SetString(string(rune('가' + *next)))
	case reflect.Pointer:
		if p := reflect.ValueOf(solver.Puzzles()[0]); p.Type() == v.Type() {
			v.Set(p)
			return
		}
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), next)
	case reflect.Interface:
		v.Set(reflect.ValueOf(solver.ErrNoBoard)) // the one error that travels as itself
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 3, 3))
		}
		for i := range v.Len() {
			fill(t, v.Index(i), next)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), next)
		}
	default:
		t.Fatalf("no value for a %s", v.Type())
	}
}

func filled[T any](t testing.TB) *T {
	message := new(T)
	fill(t, reflect.ValueOf(message).Elem(), new(int))
	return message
}

func roundTrip[M interface{ Append([]byte) []byte }](t *testing.T, want M, read func([]byte) (M, *solver.Error)) {
	t.Helper()
	data := want.Append(nil)
	got, err := read(data)
	if err != nil {
		t.Fatal(err)
	}
	clear(data) // the caller reuses it
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %.1000v, want %.1000v", got, want)
	}
}

func TestEveryFieldTravels(t *testing.T) {
	roundTrip(t, filled[Request](t), ReadRequest)
	roundTrip(t, filled[Reply](t), ReadReply)
	roundTrip(t, &Request{}, ReadRequest)
	roundTrip(t, &Reply{}, ReadReply)
}

func TestExamplesAndTheirSolutionsTravel(t *testing.T) {
	for _, p := range solver.Puzzles() {
		for _, example := range p.Examples {
			b := example.Board()
			roundTrip(t, &Request{Board: b}, ReadRequest)
			s, err := solver.Solve(b)
			if err != nil {
				t.Fatal(err)
			}
			roundTrip(t, &Reply{Solution: s}, ReadReply)
		}
	}
}

// largest returns a board, and a solution with a route over half of its cells.
func largest(t testing.TB, side int) (*Request, *Reply) {
	b, err := solver.NewBoard(solver.Puzzles()[0], side, side)
	if err != nil {
		t.Fatal(err)
	}
	var s solver.Solution
	for i := range b.Cells {
		b.Cells[i] = uint16(i % 10000)
		if i%2 == 1 {
			s.Route = append(s.Route, solver.Cell{Row: i / side, Col: i % side})
		}
	}
	return &Request{Board: b}, &Reply{Solution: s}
}

func TestLargestMessagesAreCompact(t *testing.T) {
	request, reply := largest(t, solver.MaxSide)
	cells, s := len(request.Board.Cells), &reply.Solution
	s.Reached = make([]bool, cells)
	s.Reached[cells-1] = true
	s.Blocked = [][2]solver.Cell{{{Row: 1999, Col: 1998}, {Row: 1999, Col: 1999}}}

	sent, back := request.Append(nil), reply.Append(nil)
	if len(sent) > 2*cells+100 || len(back) > 4*len(s.Route)+cells+100 {
		t.Errorf("the request takes %d bytes and the reply %d", len(sent), len(back))
	}
	if got, err := ReadRequest(sent); err != nil || !got.Board.Equal(request.Board) {
		t.Errorf("the board changed; error: %v", err)
	}
	got, err := ReadReply(back)
	if err != nil || !slices.Equal(got.Solution.Route, s.Route) ||
		!slices.Equal(got.Solution.Reached, s.Reached) || !slices.Equal(got.Solution.Blocked, s.Blocked) {
		t.Errorf("the solution changed; error: %v", err)
	}
}

func TestCutLongAndForeignMessagesAreRefused(t *testing.T) {
	data := filled[Reply](t).Append(nil)
	bad := [][]byte{append(slices.Clone(data), 0), append([]byte{version + 1}, data[1:]...)}
	for n := range data {
		bad = append(bad, data[:n])
	}
	for _, data := range bad {
		if _, err := ReadReply(data); err == nil {
			t.Fatalf("read % x", data)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(filled[Request](f).Append(nil))
	f.Add(filled[Reply](f).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if request, err := ReadRequest(data); err == nil {
			roundTrip(t, request, ReadRequest)
		}
		if reply, err := ReadReply(data); err == nil && len(reply.Append(nil)) > len(data) {
			t.Error("the reply holds more than its bytes did")
		}
	})
}

// BenchmarkPageShare is the page's part in a 1000x1000 solve with a long route.
func BenchmarkPageShare(b *testing.B) {
	request, reply := largest(b, 1000)
	back := reply.Append(nil)
	var buf []byte
	b.Run("send", func(b *testing.B) {
		for b.Loop() {
			buf = request.Append(buf[:0])
		}
	})
	b.Run("receive", func(b *testing.B) {
		for b.Loop() {
			if _, err := ReadReply(back); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestEveryProblemAndAMixTravel(t *testing.T) {
	for _, p := range append(solver.Problems(), solver.Lookup("custom_cells-costs_turn-5")) {
		want := &Request{Job: Try, Puzzle: p, Board: p.Examples[0].Board()}
		got, err := ReadRequest(want.Append(nil))
		if err != nil || got.Puzzle != p || !got.Board.Equal(want.Board) {
			t.Errorf("%s arrives as %+v, %v", p.ID, got, err)
		}
	}
}
