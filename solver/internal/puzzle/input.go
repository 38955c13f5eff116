package puzzle

import (
	"slices"
	"strconv"
)

// Input describes one case in a judge's format: a head of a few numbers, then
// lines of equal width. The shared reader does the rest, whatever the line
// breaks, and a count of cases comes first where Puzzle.MaxCases is above 1.
type Input struct {
	// Head is how many numbers open a case; 0 where the judge passes a list.
	Head int
	// Shape says what a head announces. It need not check anything.
	Shape func(head []int) Shape
	// Open sets what the head holds of a board's settings, and leaves its cells alone. It is nil
	// where the format holds the cells alone, so that any grid is a whole board.
	Open func(b *Board, head []int) error
	// Line enters one line into the board; nil where the lines are its rows.
	Line func(b *Board, numbers []int) error
	// Append writes one case, ending in a line break.
	Append func(dst []byte, b *Board) []byte
}

// Shape is a board's size, and the lines that follow its head.
type Shape struct {
	Rows, Cols   int
	Lines, Width int
}

// NestedList is the format [[0,1],[0,0]].
var NestedList = Input{Append: func(dst []byte, b *Board) []byte {
	dst = AppendRows(append(dst, '['), b, "[", ",", "],")
	return append(dst[:len(dst)-1], "]\n"...)
}}

// SizedGrid is the format "rows cols", followed by the rows.
var SizedGrid = Input{
	Head:  2,
	Shape: func(h []int) Shape { return Shape{Rows: h[0], Cols: h[1], Lines: h[0], Width: h[1]} },
	Append: func(dst []byte, b *Board) []byte {
		return AppendRows(AppendLine(dst, b.Rows, b.Cols), b, "", " ", "\n")
	},
}

// AppendLine writes numbers with spaces between them, and a line break.
func AppendLine(dst []byte, numbers ...int) []byte {
	for i, n := range numbers {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = strconv.AppendInt(dst, int64(n), 10)
	}
	return append(dst, '\n')
}

// AppendRows writes every row with the given text before, between and after its cells.
func AppendRows(dst []byte, b *Board, before, between, after string) []byte {
	digits := len(strconv.Itoa(int(slices.Max(b.Cells))))
	dst = slices.Grow(dst, len(b.Cells)*(digits+len(between))+b.Rows*(len(before)+len(after)))
	for r := range b.Rows {
		dst = append(dst, before...)
		for c, v := range b.Cells[r*b.Cols : (r+1)*b.Cols] {
			// Byte by byte: in WebAssembly, a call for each cell would take most of the time.
			for i := 0; c > 0 && i < len(between); i++ {
				dst = append(dst, between[i])
			}
			switch {
			case v < 10:
				dst = append(dst, '0'+byte(v))
			case v < 100:
				dst = append(dst, '0'+byte(v/10), '0'+byte(v%10))
			default:
				dst = strconv.AppendUint(dst, uint64(v), 10)
			}
		}
		dst = append(dst, after...)
	}
	return dst
}

// ErrNoBoard is the fault of a text in which nothing looks like a board.
var ErrNoBoard error = &Error{Cause: T("no board was found: expected test input, a nested list or rows of numbers",
	"보드를 찾지 못했습니다. 채점 입력, 2차원 배열, 숫자로 된 행 가운데 하나가 필요합니다")}
