package puzzle

import "errors"

// The most that one text holds over all its boards. A board costs memory
// beyond its cells, so their number has a limit of its own.
const (
	MaxCells  = 16_000_000
	MaxBoards = 1_000_000
)

// The causes for refusing a text beyond those limits.
var (
	TooManyCells  = T("the boards hold more than 16,000,000 cells in all", "보드의 칸이 모두 합쳐 16,000,000개를 넘습니다")
	TooManyBoards = T("the text holds more than 1,000,000 boards", "보드가 1,000,000개를 넘습니다")
)

// Total counts the boards of one text before they are allocated.
type Total struct {
	cells, boards int
}

// Add counts a board, and refuses it if it breaks a limit alone or with the others.
func (t *Total) Add(rows, cols int) error {
	if err := CheckSize(rows, cols); err != nil {
		return err
	}
	t.cells += rows * cols
	t.boards++
	switch {
	case t.cells > MaxCells:
		return &Error{Cause: TooManyCells}
	case t.boards > MaxBoards:
		return &Error{Cause: TooManyBoards}
	}
	return nil
}

// OnLine places an *Error that has no line yet. Nil stays nil.
func OnLine(line int, err error) error {
	if e, ok := errors.AsType[*Error](err); ok && e.Line == 0 {
		return &Error{Line: line, Cause: e.Cause}
	}
	return err
}
