package e2e

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// must is for values that a test makes itself, and that cannot be refused.
func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

func blank(puzzle string, rows, cols int) *solver.Board {
	return must(solver.NewBoard(solver.Lookup(puzzle), rows, cols))
}

// grid makes a board of rows of digits, as in "010 000", with any parameters.
func grid(puzzle, picture string, params ...int) *solver.Board {
	rows := strings.Fields(picture)
	b := blank(puzzle, len(rows), len(rows[0]))
	for i, digit := range strings.Join(rows, "") {
		b.Cells[i] = uint16(digit - '0')
	}
	copy(b.Params, params)
	return b
}

// A small board of each puzzle. The track costs 900, the trip takes 3 fuel by
// either of two routes, and the hill leaves just enough stamina to go round it.
func track() *solver.Board { return grid("race", "000 100 000") }
func trip() *solver.Board  { return grid("moon", "191 919 191") }
func hill() *solver.Board  { return grid("stamina", "090 000", 3) }

const (
	reached    = "잘했어!!"
	notReached = "인성 문제있어??"
)

// noisyMoon is a square board that no link can shorten.
func noisyMoon(side int) *solver.Board {
	b, random := blank("moon", side, side), rand.New(rand.NewPCG(1, 2))
	for i := range b.Cells {
		b.Cells[i] = uint16(1 + random.IntN(100))
	}
	return b
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

// with is a copy of b in which some cells hold value.
func with(b *solver.Board, value int, cells ...solver.Cell) *solver.Board {
	b = b.Clone()
	for _, c := range cells {
		b.Cells[b.Index(c)] = uint16(value)
	}
	return b
}

func marked(b *solver.Board, start, goal solver.Cell) *solver.Board {
	b = b.Clone()
	b.Start, b.Goal = start, goal
	return b
}

func answerTo(b *solver.Board) string { return must(solver.Answer(b)) }

func linkTo(b *solver.Board) string { return linkOf(link.State{Board: b}) }

func linkOf(st link.State) string { return "#" + link.Encode(st) }

func written(form solver.Form, boards ...*solver.Board) string {
	text, _, err := solver.Write(form, "", boards...)
	return must(text, err)
}

// sketch spells out all of a board, so that a failure shows the difference.
func sketch(b *solver.Board) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s %dx%d %v %v to %v:", b.Puzzle.ID, b.Rows, b.Cols, b.Params, b.Start, b.Goal)
	for i, cell := range b.Cells {
		if i > 0 && i%b.Cols == 0 {
			out.WriteString(" /")
		}
		out.WriteString(" " + strconv.Itoa(int(cell)))
	}
	return out.String()
}

// stateIn decodes the link in a text; without one the Board is nil.
func stateIn(text string) link.State {
	fragment, _ := link.Find(text)
	st, _ := link.Decode(fragment)
	return st
}

func sketchOfLink(text string) string {
	if b := stateIn(text).Board; b != nil {
		return sketch(b)
	}
	return "no board in " + text
}
