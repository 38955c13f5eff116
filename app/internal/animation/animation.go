// Package animation makes an animated GIF of a board's route or of its search.
// The worker and the command line link it; the page must not, for its size.
package animation

import (
	"bytes"
	"image"
	"image/gif"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
)

const (
	// denseUpTo is the longest side of a sheet that gets two pixels for each of its own.
	denseUpTo = 600
	// paletteSamples is how many frames the colours are chosen from.
	paletteSamples = 4
)

// Screen is a surface whose pixels can be read back.
type Screen interface {
	paint.Surface
	// Begin starts a picture of a size in CSS pixels.
	Begin(width, height, density float64)
	// Picture is what has been drawn. It is valid until the next Begin.
	Picture() *image.RGBA
}

// GIF animates the search if the state's view is StepsView, and otherwise the
// route. It tells progress the share of the frames that it has drawn.
func GIF(st link.State, o paint.Options, screen Screen, progress func(fraction float64)) ([]byte, error) {
	story, err := storyOf(st)
	if err != nil {
		return nil, err
	}
	reel := paint.Reel{Options: o}
	for frame := range story.frames {
		reel.Fit(story.scene(frame))
	}
	draw := func(frame int) *image.RGBA { return drawSheet(reel.Sheet(story.scene(frame)), screen) }

	colors := histogram{}
	for sample := range paletteSamples {
		colors.add(draw(sample * (story.frames - 1) / (paletteSamples - 1)))
	}
	film := film{palette: newPalette(colors)}
	for frame := range story.frames {
		film.add(draw(frame), story.delay(frame))
		progress(float64(frame+1) / float64(story.frames))
	}
	var file bytes.Buffer
	err = gif.EncodeAll(&file, &film.GIF)
	return file.Bytes(), err
}

func drawSheet(sheet *paint.Sheet, screen Screen) *image.RGBA {
	density := 1.0
	if max(sheet.Width, sheet.Height) <= denseUpTo {
		density = 2
	}
	screen.Begin(sheet.Width, sheet.Height, density)
	sheet.Draw(screen)
	return screen.Picture()
}
