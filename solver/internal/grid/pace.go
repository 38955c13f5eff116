package grid

import "math/bits"

// The nanoseconds that Solve takes in WebAssembly, fitted to boards that it must
// search in full. BenchmarkFrame measures them.
const (
	perWaveMove = 6
	perLabel    = 75
	// perHeadedLabel replaces perLabel where the heading is kept.
	perHeadedLabel = 50
	perMove        = 18
	// frameTime leaves the page the rest of a frame to show the answer.
	frameTime = 10_000_000
)

// FrameStates is the most cells times lanes that WebAssembly solves within a frame,
// on boards that may or may not have tiles other than open cells and walls.
func FrameStates(w Words, otherTiles bool) int {
	moves := len(w.Steps())
	switch {
	case w.suitsWave() && !otherTiles:
		return frameTime / (perWaveMove * moves)
	case !w.KeepsHeading():
		return frameTime / (perLabel + perMove*moves)
	case w.MaxRun == 0:
		return frameTime / (perHeadedLabel + perMove*moves)
	}
	// A label stands for all the lanes of a heading, or of an axis, and tries whole runs.
	lanesPerLabel, ways := w.MaxRun, moves-1
	twoWay := bits.RotateLeft8(uint8(w.Directions), 4) == uint8(w.Directions)
	if twoWay && w.NoReverse {
		lanesPerLabel, ways = 2*w.MaxRun, moves-2
	}
	return frameTime / (perHeadedLabel + perMove*max(ways, 1)*w.MaxRun) * lanesPerLabel
}
