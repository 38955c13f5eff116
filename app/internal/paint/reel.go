package paint

import (
	"math"
	"slices"
)

// reelBoard is the longest side of a moving picture's board, in pixels, unless
// it has more cells than that.
const reelBoard = 640

// Reel lays out the scenes of an animation alike: in sheets of one size, with
// one legend, so that only the board and the captions change.
type Reel struct {
	Options Options

	legend []Key
	// captionsEnd is the lowest that any scene's captions reach.
	captionsEnd float64
	last        Scene
	// lastPasses are those of the last scene's route.
	lastPasses routeMemo[[]int]
}

// Fit makes room for a scene. The last one to be fitted ends the animation.
func (r *Reel) Fit(s Scene) {
	sheet := r.captioned(s)
	r.captionsEnd, r.last = max(r.captionsEnd, sheet.Height), s
	for _, key := range Legend(&sheet.scene, sheet.view.Size) {
		listed := slices.ContainsFunc(r.legend, func(k Key) bool { return k.Name == key.Name })
		if !listed {
			r.legend = append(r.legend, key)
		}
	}
}

// Sheet lays out a scene, once all have been fitted.
func (r *Reel) Sheet(s Scene) *Sheet {
	sheet := r.captioned(s)
	sheet.Height = r.captionsEnd
	sheet.writeFoot(r.legend)
	if whole := r.last.Route; len(s.Route) > 0 && len(whole) > 0 && &s.Route[0] == &whole[0] {
		// A growing route keeps the lanes that it will need once it doubles back.
		passes := r.lastPasses.of(whole, func() []int { return passesOf(whole) })
		sheet.painter.passes = routeMemo[[]int]{s.Route, passes}
	}
	return sheet
}

func (r *Reel) captioned(s Scene) *Sheet {
	fitting := math.Floor(reelBoard / float64(max(s.Board.Rows, s.Board.Cols)))
	sheet := newBoardSheet(s, max(min(sheetCellSize(&s), fitting), 1), r.Options)
	sheet.writeCaptions(s.Captions)
	return sheet
}
