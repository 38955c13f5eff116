package editor

// The most cells of a picture that the page lays out within a frame: one with a
// number in each, and one with a table's lines in each.
const (
	drawnAtOnce  = 900
	tabledAtOnce = 150
)

// QuickToDraw reports whether the page can make the picture of the board on show
// within a frame, all solving included.
func (d *Doc) QuickToDraw() bool {
	most := drawnAtOnce
	if d.Lens == CostsLens || d.Lens == StepsLens {
		most = tabledAtOnce
	}
	if len(d.Board.Cells) > most || !quick(d.Board) {
		return false
	}
	return !d.needsTable() || len(d.Board.Cells)*d.Lanes().Len() <= statesAtOnce
}

// TableNumbers is about how many numbers TableText writes for the layer on show.
func (d *Doc) TableNumbers() int {
	if d.Layer > 0 {
		return len(d.Board.Cells)
	}
	return len(d.Board.Cells) * d.Lanes().Len()
}
