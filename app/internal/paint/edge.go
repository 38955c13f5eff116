package paint

import "github.com/pathpad/pathpad/solver"

// A drag past the edge pans by so many pixels a second, and so many more for each pixel that it is past.
const (
	leastEdgeSpeed = 120
	edgeSpeedGain  = 14
)

// Following pans for some seconds towards a point that is past the edge of the
// cells in view. It stops where the board ends.
func (v Viewport) Following(b *solver.Board, x, y, seconds float64) Viewport {
	left, top, right, bottom := margins(b)
	v.X += edgePull(left-x, left-v.X, seconds)
	v.Y += edgePull(top-y, top-v.Y, seconds)
	endX, endY := v.corner(solver.Cell{Row: b.Rows, Col: b.Cols})
	right, bottom = v.Width-right, v.Height-bottom
	v.X -= edgePull(x-right, endX-right, seconds)
	v.Y -= edgePull(y-bottom, endY-bottom, seconds)
	return v
}

// edgePull is how far to pan at an edge that a point is past, and behind which some of the board is hidden.
func edgePull(past, hidden, seconds float64) float64 {
	const slack = 0.01 // of rounding
	if past <= 0 || hidden < slack {
		return 0
	}
	return min((leastEdgeSpeed+edgeSpeedGain*past)*seconds, hidden)
}
