package assemble

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// Build returns all the boards, each of which passes Check, or the first fault.
func (pl *Plan) Build() ([]*puzzle.Board, error) {
	if pl.err != nil {
		return nil, pl.err
	}
	boards := make([]*puzzle.Board, len(pl.boards))
	for i, plan := range pl.boards {
		b := puzzle.NewBoard(pl.Puzzle, plan.rows, plan.cols)
		if err := pl.fill(b, plan); err != nil {
			return nil, puzzle.OnLine(plan.line, err)
		}
		boards[i] = b
	}
	return boards, nil
}

func (pl *Plan) fill(b *puzzle.Board, plan planned) (err error) {
	if plan.streamed {
		err = pl.fillStreamed(b, plan.body)
	} else {
		err = pl.fillRows(b.Cells, plan)
	}
	if err == nil && plan.tag != nil {
		err = pl.applyTag(b, plan.tag)
	}
	if err != nil {
		return err
	}
	return b.Check()
}

func (pl *Plan) fillRows(cells []uint16, plan planned) error {
	for r := range plan.rows {
		row, dst := pl.doc.Row(plan.body+r), cells[r*plan.cols:][:plan.cols]
		if row.Separator == scan.Drawn && !pl.walls() {
			return fault(row.Line, t("a drawing of walls is not a board of this puzzle", "벽을 그린 그림은 이 퍼즐의 보드가 아닙니다"))
		}
		if !plan.packed || row.Width > 1 {
			if err := pl.copyCells(dst, row.First+plan.indent); err != nil {
				return err
			}
			continue
		}
		for c, digit := range []byte(pl.doc.Digits(row)) {
			if dst[c] = uint16(digit - '0'); int(dst[c]) > pl.Puzzle.MaxCell {
				return pl.outOfRange(row.Line, int(dst[c]))
			}
		}
	}
	return nil
}

func (pl *Plan) copyCells(cells []uint16, index int) error {
	n := pl.doc.Copy(cells, index, pl.Puzzle.MaxCell)
	if n == len(cells) {
		return nil
	}
	if v, ok := pl.doc.Number(index + n); ok {
		return pl.outOfRange(pl.lineOf(index+n), v)
	}
	return pl.doc.Damage(index + n)
}

func (pl *Plan) outOfRange(line, v int) error {
	return fault(line, t("a cell holds 0 to %d, not %d", "칸의 값은 0~%d 사이여야 하는데 %d입니다").With(pl.Puzzle.MaxCell, v))
}

func (pl *Plan) fillStreamed(b *puzzle.Board, index int) error {
	input := pl.streamInput()
	body := index + input.Head
	if input.Open == nil && input.Line == nil {
		return pl.copyCells(b.Cells, body)
	}
	head := make([]int, input.Head)
	if err := pl.numbers(head, index); err != nil {
		return err
	}
	if input.Open != nil {
		if err := input.Open(b, head); err != nil {
			return err
		}
	}
	if input.Line == nil {
		return pl.copyCells(b.Cells, body)
	}
	shape := input.Shape(head)
	line := make([]int, shape.Width)
	for range shape.Lines {
		err := pl.numbers(line, body)
		if err == nil {
			err = input.Line(b, line)
		}
		if err != nil {
			return puzzle.OnLine(pl.lineOf(body), err)
		}
		body += shape.Width
	}
	return nil
}

func (pl *Plan) applyTag(b *puzzle.Board, tag *scan.Tag) error {
	for i, setting := range puzzle.Settings(b) {
		given, ok := tag.Settings[setting.Key]
		switch {
		case !ok && pl.gridIsBoard():
		case !ok:
			return fault(tag.Line, t("%q is not given above the grid", "격자 위에 %q 값이 없습니다").With(setting.Key))
		case len(given.Numbers) != len(setting.Values):
			return fault(given.Line, t("%q takes whole numbers, as in %[1]s = %s", "%q 값은 정수로 적어야 합니다(예: %[1]s = %s)").With(setting.Key, setting.Join(", ")))
		default:
			puzzle.Apply(b, i, given.Numbers)
		}
	}
	return nil
}
