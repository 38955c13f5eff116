package animation

import (
	"bytes"
	"image"
	"image/gif"
	"time"
)

// gifTick is the unit of a GIF's delays.
const gifTick = 10 * time.Millisecond

// film gathers pictures of one size as a GIF's frames. Each after the first
// holds only the rectangle that changed, and is transparent where that did not.
type film struct {
	gif.GIF
	palette *palette
	// last is the picture before, and shown the palette's entries for it.
	last  []byte
	shown []uint8
}

func (f *film) add(picture *image.RGBA, delay time.Duration) {
	if f.shown == nil {
		size := picture.Rect.Size()
		f.Config = image.Config{ColorModel: f.palette.colors, Width: size.X, Height: size.Y}
		f.last, f.shown = make([]byte, len(picture.Pix)), make([]uint8, size.X*size.Y)
	}
	changes, changed := f.compare(picture)
	ticks := int(delay / gifTick)
	if changed.Empty() {
		f.Delay[len(f.Delay)-1] += ticks
		return
	}
	frame := image.NewPaletted(changed, f.palette.colors)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):], changes[y*f.Config.Width:][changed.Min.X:changed.Max.X])
	}
	f.Image, f.Delay, f.Disposal = append(f.Image, frame), append(f.Delay, ticks), append(f.Disposal, gif.DisposalNone)
}

// compare moves on to a picture. It returns the entries of the pixels that look
// different, among unchanged ones, and the rectangle around them.
func (f *film) compare(picture *image.RGBA) (changes []uint8, changed image.Rectangle) {
	width := f.Config.Width
	changes = make([]uint8, len(f.shown))
	// Neighbours mostly have one colour, so the last look-up is kept.
	color := rgbOf(picture.Pix)
	entry := f.palette.index(color)
	for y := range f.Config.Height {
		row, lastRow := picture.Pix[4*y*width:][:4*width], f.last[4*y*width:][:4*width]
		if bytes.Equal(row, lastRow) {
			continue
		}
		copy(lastRow, row)
		left, right := width, 0
		for x := range width {
			if c := rgbOf(row[4*x:]); c != color {
				color, entry = c, f.palette.index(c)
			}
			if i := y*width + x; f.shown[i] != entry {
				f.shown[i], changes[i] = entry, entry
				left, right = min(left, x), x+1
			}
		}
		if left < right {
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	return changes, changed
}
