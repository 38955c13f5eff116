package main

import (
	"github.com/pathpad/pathpad/app/internal/animation"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/raster"
	"github.com/pathpad/pathpad/solver"
)

// track's cheapest road is not its shortest, which has more corners.
const track = `[
	[0,0,0,0,0,0,0,1],
	[0,0,1,1,0,1,0,0],
	[1,0,0,1,0,0,1,0],
	[0,1,0,0,1,0,0,0],
	[0,0,1,0,0,1,1,0],
	[0,0,0,1,0,0,0,0]]`

// searchGIF is what "pathpad render race --animate search" makes of the track.
func searchGIF() ([]byte, error) {
	readings, err := solver.Read(track, solver.Lookup("race"))
	if err != nil {
		return nil, err
	}
	st := link.State{Board: readings[0].Boards[0], View: link.StepsView}
	return animation.GIF(st, paint.Options{}, raster.New(raster.NewFonts()), func(float64) {})
}
