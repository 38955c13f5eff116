// Package raster paints into pixels without a browser, for the command line.
package raster

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"

	"github.com/pathpad/pathpad/app/internal/paint"
)

// Surface is a paint.Surface on an image.
type Surface struct {
	// LeftOut are the texts that were not drawn, since the fonts lack a character of theirs.
	LeftOut []string

	fonts   *Fonts
	picture *image.RGBA
	density float64
	outline outline
	// labels keeps the texts that have been drawn, since most come again.
	labels map[label]*image.Alpha
}

// New returns a surface that writes in some fonts. Begin gives it a size.
func New(fonts *Fonts) *Surface { return &Surface{fonts: fonts, labels: map[label]*image.Alpha{}} }

// Begin starts an empty picture, of a size in CSS pixels.
func (s *Surface) Begin(width, height, density float64) {
	s.density = density
	s.picture = image.NewRGBA(image.Rect(0, 0, s.pixels(width), s.pixels(height)))
}

// Picture is what has been drawn since Begin.
func (s *Surface) Picture() *image.RGBA { return s.picture }

func (s *Surface) pixels(length float64) int { return int(math.Round(length * s.density)) }

// Pixels stretches img over a box, without smoothing.
func (s *Surface) Pixels(img *image.RGBA, x, y, width, height float64) {
	box := image.Rect(s.pixels(x), s.pixels(y), s.pixels(x+width), s.pixels(y+height))
	draw.NearestNeighbor.Scale(s.picture, box, img, img.Rect, draw.Src, nil)
}

// Fill fills a path.
func (s *Surface) Fill(path string, c paint.Color) {
	trace(path, s.density, rasterx.NewFiller(0, 0, &s.outline))
	s.stamp(s.outline.mask(), image.Point{}, c)
}

// Stroke draws a line along a path.
func (s *Surface) Stroke(path string, pen paint.Pen) {
	var dashes []float64
	if pen.Dash > 0 {
		dashes = []float64{pen.Dash * s.density, pen.Dash * s.density}
	}
	dasher := rasterx.NewDasher(0, 0, &s.outline)
	width := fixed.Int26_6(pen.Width * s.density * 64)
	dasher.SetStroke(width, 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round, dashes, 0)
	trace(path, s.density, dasher)
	s.stamp(s.outline.mask(), image.Point{}, pen.Color)
}

// Text draws words with their vertical middle at y. It leaves out words that the fonts cannot draw whole.
func (s *Surface) Text(words string, x, y float64, font paint.Font) {
	l := label{words: words, size: font.Size * s.density, bold: font.Bold, align: font.Align}
	if s.labels[l] == nil {
		if _, lacking := s.fonts.Lacking(words); lacking {
			s.LeftOut = append(s.LeftOut, words)
		} else {
			s.fonts.trace(l, rasterx.NewFiller(0, 0, &s.outline))
		}
		s.labels[l] = s.outline.mask()
	}
	s.stamp(s.labels[l], image.Pt(s.pixels(x), s.pixels(y+font.Baseline())), font.Color)
}

// stamp paints through a mask, whose origin it puts at a point.
func (s *Surface) stamp(mask *image.Alpha, at image.Point, c paint.Color) {
	ink := image.NewUniform(color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)})
	draw.DrawMask(s.picture, mask.Rect.Add(at), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
}
