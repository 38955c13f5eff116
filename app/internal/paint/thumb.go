package paint

import "github.com/pathpad/pathpad/solver"

// Thumbnail draws a small board's cells alone, in the middle of a square.
func Thumbnail(b *solver.Board, o Options) string {
	const side = 48
	f, out := squareFrame(&Scene{Board: b, Peak: Peak(b)}, side, o)
	f.drawCells()
	return out.finish()
}

// Miniature is a larger Thumbnail, with the route, the tiles and the markers.
func Miniature(s Scene, o Options) string {
	const side = 104
	f, out := squareFrame(&s, side, o)
	f.drawCells()
	f.drawGrid()
	f.drawCracks()
	f.drawLine()
	f.drawTiles(inMiddle)
	f.drawSmallMarkers()
	return out.finish()
}

func squareFrame(s *Scene, side float64, o Options) (*frame, *svg) {
	b, out := s.Board, newSVG(side, side, "")
	size := side / float64(max(b.Rows, b.Cols))
	view := Viewport{X: (side - size*float64(b.Cols)) / 2, Y: (side - size*float64(b.Rows)) / 2, Size: size, Width: side, Height: side}
	return new(Painter).newFrame(out, s, view, o), out
}
