package main

import (
	"github.com/pathpad/pathpad/app/internal/animation"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/raster"
	"github.com/pathpad/pathpad/solver"
)

// track is so wide that its cells are too small for numbers, and show only the spread of the search.
const track = `
0000000001000000000000001100000000000
0000000001000011110000001100000111000
0011100001000011110000000000000111000
0011100001000000000001110000000000000
0011100000000000000001110000110000011
0000000000011100000001110000110000011
0000001100011100011000000000110001000
1110001100011100011000000000000001000
1110001100000000011000011111000001000
0000001100000000011000011111000001000
0000000000111100000000000000001100000
0011110000111100000011000000001100110
0011110000000000000011000110000000110
0000000001100001110011000110000110000
0000000001100001110000000110000110000`

// searchGIF is what "pathpad render race --animate search" makes of the track.
func searchGIF() ([]byte, error) {
	readings, err := solver.Read(track, solver.Lookup("race"))
	if err != nil {
		return nil, err
	}
	st := link.State{Board: readings[0].Boards[0], View: link.StepsView}
	return animation.GIF(st, paint.Options{}, raster.New(raster.NewFonts()), func(float64) {})
}
