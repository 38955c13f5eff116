package paint

import (
	"math"

	"github.com/pathpad/pathpad/solver"
)

const (
	rulerHeight = 22
	bandWidth   = 26
	// A tiny board stops growing at this size, and zooming stops at the next.
	largestFit  = 128
	largestZoom = 160
)

// Viewport places a board in a frame, in CSS pixels.
type Viewport struct {
	// X and Y are the first cell's top-left corner, and Size is a cell's side.
	X, Y, Size    float64
	Width, Height float64
}

func rulerWidth(b *solver.Board) float64 {
	return 12 + 7*float64(digits(int64(b.Rows-1+b.Puzzle.Origin)))
}

func digits(n int64) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// band is the room for the band along one edge of a board, if routes begin or end there.
func band(b *solver.Board, edge string) float64 {
	if b.Puzzle.From != edge && b.Puzzle.To != edge {
		return 0
	}
	return bandWidth
}

// margins is the room that rulers and bands need around a board.
func margins(b *solver.Board) (left, top, right, bottom float64) {
	return rulerWidth(b) + band(b, "left") + 2, rulerHeight + band(b, "top") + 2, band(b, "right") + 12, band(b, "bottom") + 12
}

// Fit returns the viewport that shows a whole board in a frame.
func Fit(b *solver.Board, width, height float64) Viewport {
	left, top, right, bottom := margins(b)
	size := min((width-left-right)/float64(b.Cols), (height-top-bottom)/float64(b.Rows), largestFit)
	if size >= 6 {
		size = math.Floor(size) // whole pixels keep the grid crisp
	}
	return Viewport{Size: max(size, 0.02), Width: width, Height: height}.Moved(b, 0, 0)
}

// Moved pans the board, as far as it can go. A board that fits stays centred.
func (v Viewport) Moved(b *solver.Board, dx, dy float64) Viewport {
	left, top, right, bottom := margins(b)
	v.X = place(v.X+dx, v.Size*float64(b.Cols), left, v.Width-right)
	v.Y = place(v.Y+dy, v.Size*float64(b.Rows), top, v.Height-bottom)
	return v
}

func place(at, length, from, to float64) float64 {
	if length <= to-from {
		return math.Round((from + to - length) / 2)
	}
	return min(max(at, to-length), from)
}

// Zoomed scales the board about a point, which keeps its cell. It never shows
// less than the whole board.
func (v Viewport) Zoomed(b *solver.Board, factor, x, y float64) Viewport {
	size := min(v.Size*factor, largestZoom)
	if whole := Fit(b, v.Width, v.Height); size <= whole.Size {
		return whole
	}
	v.X, v.Y = x-(x-v.X)*size/v.Size, y-(y-v.Y)*size/v.Size
	v.Size = size
	return v.held(b)
}

// held keeps part of a zoomed board in the middle of the frame. Unlike Moved
// it does not centre, which would slide the board from under the pointer.
func (v Viewport) held(b *solver.Board) Viewport {
	v.X = min(max(v.X, v.Width/2-v.Size*float64(b.Cols)), v.Width/2)
	v.Y = min(max(v.Y, v.Height/2-v.Size*float64(b.Rows)), v.Height/2)
	return v
}

// Panned follows a drag. A board at its fitted size stays put.
func (v Viewport) Panned(b *solver.Board, dx, dy float64) Viewport {
	v.X, v.Y = v.X+dx, v.Y+dy
	return v.Zoomed(b, 1, 0, 0)
}

// Showing pans as little as it takes to bring a cell into view.
func (v Viewport) Showing(b *solver.Board, c solver.Cell) Viewport {
	left, top, right, bottom := margins(b)
	x, y := v.corner(c)
	dx := max(left-x, 0) + min(v.Width-right-x-v.Size, 0)
	dy := max(top-y, 0) + min(v.Height-bottom-y-v.Size, 0)
	return v.Panned(b, dx, dy)
}

// CellAt returns the cell under a point; it may be off the board.
func (v Viewport) CellAt(x, y float64) solver.Cell {
	return solver.Cell{Row: int(math.Floor((y - v.Y) / v.Size)), Col: int(math.Floor((x - v.X) / v.Size))}
}

// Centre returns the middle of a cell.
func (v Viewport) Centre(c solver.Cell) (x, y float64) {
	x, y = v.corner(c)
	return x + v.Size/2, y + v.Size/2
}

func (v Viewport) corner(c solver.Cell) (x, y float64) {
	return v.X + float64(c.Col)*v.Size, v.Y + float64(c.Row)*v.Size
}

// Clamp returns the board's nearest cell to c.
func Clamp(b *solver.Board, c solver.Cell) solver.Cell {
	return solver.Cell{Row: min(max(c.Row, 0), b.Rows-1), Col: min(max(c.Col, 0), b.Cols-1)}
}

func (v Viewport) visible(b *solver.Board) Rect {
	return Rect{Min: Clamp(b, v.CellAt(0, 0)), Max: Clamp(b, v.CellAt(v.Width, v.Height))}
}
