package editor

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// The IDs of the numbers that every puzzle has.
const (
	rowsID  = "rows"
	colsID  = "cols"
	brushID = "brush"
	cellID  = "cell"
)

// Number is something that people type: a size, a parameter, the brush or a cell.
type Number struct {
	ID              string
	Name            solver.Text
	Min, Max, Value int
}

// Parse is the one rule for typing: a text is taken whole, or refused whole.
func (n Number) Parse(typed string) (int, error) {
	value, err := strconv.Atoi(strings.Map(narrowDigit, strings.TrimSpace(typed)))
	if err == nil && value >= n.Min && value <= n.Max {
		return value, nil
	}
	return 0, text.Fail(t("%s must be a whole number from %d to %d, not “%s”.", "%s: %d~%d 사이의 정수만 입력할 수 있습니다(입력값: “%s”).").
		With(text.Capital(n.Name), n.Min, n.Max, shortened(typed)))
}

// narrowDigit undoes the full-width digits that East Asian input methods can type.
func narrowDigit(r rune) rune {
	if r >= '０' && r <= '９' {
		return r - '０' + '0'
	}
	return r
}

func shortened(typed string) string {
	const most = 20
	if runes := []rune(typed); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return typed
}

// field is a Number with the way that it is set.
type field struct {
	Number
	take func(value int) Action
	// preview, if set, shows a value at once, with no undo step.
	preview func(value int)
}

func (d *Doc) sizeFields() []field {
	b := d.Board
	return []field{
		{Number: Number{rowsID, t("rows", "행"), 1, solver.MaxSide, b.Rows}, take: func(n int) Action { return Resize(n, b.Cols) }},
		{Number: Number{colsID, t("columns", "열"), 1, solver.MaxSide, b.Cols}, take: func(n int) Action { return Resize(b.Rows, n) }},
	}
}

func (d *Doc) boardFields() []field {
	b, fields := d.Board, d.sizeFields()
	for i, param := range b.Puzzle.Params {
		fields = append(fields, field{
			Number:  Number{"param-" + param.ID, param.Name, param.Min, param.Max, b.Params[i]},
			take:    func(n int) Action { return SetParam(param.ID, n) },
			preview: func(n int) { d.previewParam(param.ID, n) },
		})
	}
	return append(fields, d.ruleFields()...)
}

// mostTyped is the largest value that is typed as a number: a wall is 1 among
// tiles, and is no number among numbers.
func mostTyped(p *solver.Puzzle) int {
	if p.Look == solver.Walls {
		return 1
	}
	return p.MaxCell - len(p.Tiles)
}

func (d *Doc) brushField() field {
	p := d.Board.Puzzle
	value := d.Brush
	if value > mostTyped(p) {
		value = p.Brush
	}
	return field{Number{brushID, p.CellName, 0, mostTyped(p), value}, SetBrush, func(n int) { d.Brush = n }}
}

func (d *Doc) cellField() field {
	name := t("the value at %s", "%s").With(text.Place(d.Board, d.Cursor))
	return field{Number: Number{cellID, name, 0, mostTyped(d.Board.Puzzle), d.Board.At(d.Cursor)}, take: setSelection}
}

func (d *Doc) fieldByID(id string) (field, bool) {
	for _, f := range append(d.boardFields(), d.brushField()) {
		if f.ID == id {
			return f, true
		}
	}
	return field{}, false
}

// SizeNumbers are the board's rows and columns.
func (d *Doc) SizeNumbers() []Number {
	sizes := d.sizeFields()
	return []Number{sizes[Rows].Number, sizes[Cols].Number}
}

// ValueOf is the value of the number with an ID from SizeNumbers, BrushNumber or Rules.
func (d *Doc) ValueOf(id string) (value int, known bool) {
	f, known := d.fieldByID(id)
	return f.Value, known
}

// BrushNumber is the number that is painted, or that What if supposes.
func (d *Doc) BrushNumber() Number { return d.brushField().Number }

// PlaceNumbers are a row and a column, counted as the board's problem does.
func (d *Doc) PlaceNumbers() (row, col Number) {
	first := d.Board.Puzzle.Origin
	row = Number{ID: "go-row", Name: t("row", "행"), Min: first, Max: first + d.Board.Rows - 1}
	col = Number{ID: "go-col", Name: t("column", "열"), Min: first, Max: first + d.Board.Cols - 1}
	return row, col
}
