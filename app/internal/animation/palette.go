package animation

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

const (
	paletteSize = 256
	// unchanged is the transparent entry, through which the frame before shows.
	unchanged = 0
)

// rgb is 0xRRGGBB. A sheet has no transparent pixel.
type rgb uint32

func rgbOf(pixel []byte) rgb { return rgb(pixel[0])<<16 | rgb(pixel[1])<<8 | rgb(pixel[2]) }

func (c rgb) color() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// distance is squared, and weighs each channel as the eye does, roughly.
func distance(a, b rgb) int {
	p, q := a.color(), b.color()
	red, green, blue := int(p.R)-int(q.R), int(p.G)-int(q.G), int(p.B)-int(q.B)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// histogram counts the pixels of each colour.
type histogram map[rgb]int

func (h histogram) add(picture *image.RGBA) {
	// Counting runs spares most of the look-ups.
	last, run := rgbOf(picture.Pix), 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if c := rgbOf(picture.Pix[i:]); c != last {
			h[last] += run
			last, run = c, 0
		}
		run++
	}
	h[last] += run
}

// palette is the colours of a whole GIF. Every colour maps to its nearest entry,
// with no dithering, so flat areas stay flat and still from frame to frame.
type palette struct {
	colors color.Palette
	// entries are the colours after the transparent one.
	entries []rgb
	nearest map[rgb]uint8
}

// newPalette takes, again and again, the colour that is most missed: one that is
// common, and far from those taken. So large areas keep their exact colours, as
// they would not under averaging, and the rest go to the soft edges.
func newPalette(h histogram) *palette {
	type candidate struct {
		color  rgb
		weight float64
		gap    int
	}
	var candidates []candidate
	for _, c := range slices.Sorted(maps.Keys(h)) {
		candidates = append(candidates, candidate{c, math.Pow(float64(h[c]), 0.75), math.MaxInt32})
	}
	p := &palette{colors: color.Palette{unchanged: color.RGBA{}}, nearest: map[rgb]uint8{}}
	for range min(len(candidates), paletteSize-1) {
		missed := candidates[0]
		for _, c := range candidates {
			if c.weight*float64(c.gap) > missed.weight*float64(missed.gap) {
				missed = c
			}
		}
		p.colors, p.entries = append(p.colors, missed.color.color()), append(p.entries, missed.color)
		for i, c := range candidates {
			candidates[i].gap = min(c.gap, distance(c.color, missed.color))
		}
	}
	return p
}

func (p *palette) index(c rgb) uint8 {
	index, known := p.nearest[c]
	if known {
		return index
	}
	least := math.MaxInt
	for i, entry := range p.entries {
		if d := distance(c, entry); d < least {
			least, index = d, uint8(i+1)
		}
	}
	p.nearest[c] = index
	return index
}
