package paint

import (
	"image"
	"math"
	"strconv"
)

// Fonts is the font stack of all text in a picture.
const Fonts = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif"

// Surface is something to draw on, in CSS pixels. Shapes come as SVG path
// data, which lets a canvas take thousands of them in one call.
type Surface interface {
	// Pixels stretches img over a box, without smoothing.
	Pixels(img *image.RGBA, x, y, width, height float64)
	Fill(path string, c Color)
	Stroke(path string, pen Pen)
	// Text draws s with its vertical middle at y.
	Text(s string, x, y float64, font Font)
}

// Pen is a line's style. Ends and joins are round.
type Pen struct {
	Color Color
	Width float64
	// Dash is the length of each dash and gap; 0 is a solid line.
	Dash float64
}

// Align says which part of a text lies at its x.
type Align int

// The alignments of a text.
const (
	Middle Align = iota
	Left
	Right
)

// Font is a text's style.
type Font struct {
	Color Color
	Size  float64
	Bold  bool
	Align Align
}

// Baseline is how far below its middle a text stands.
func (f Font) Baseline() float64 { return f.Size * 0.36 }

// path builds SVG path data.
type path []byte

func (p *path) add(command byte, numbers ...float64) {
	*p = append(*p, command)
	for i, n := range numbers {
		if i > 0 {
			*p = append(*p, ' ')
		}
		*p = appendNumber(*p, n)
	}
}

// appendNumber writes n to two decimals, several times quicker than
// strconv.AppendFloat does.
func appendNumber(buf []byte, n float64) []byte {
	hundredths := int64(math.Floor(n*100 + 0.5))
	if hundredths < 0 {
		buf, hundredths = append(buf, '-'), -hundredths
	}
	buf = strconv.AppendInt(buf, hundredths/100, 10)
	if rest := hundredths % 100; rest != 0 {
		buf = append(buf, '.', "0123456789"[rest/10])
		if rest%10 != 0 {
			buf = append(buf, "0123456789"[rest%10])
		}
	}
	return buf
}

func number(n float64) string { return string(appendNumber(nil, n)) }

func (p *path) line(x1, y1, x2, y2 float64) {
	p.add('M', x1, y1)
	p.add('L', x2, y2)
}

func (p *path) polygon(points ...float64) {
	p.add('M', points...)
	p.add('Z')
}

func (p *path) circle(x, y, r float64) {
	p.add('M', x-r, y)
	p.add('a', r, r, 0, 1, 0, 2*r, 0)
	p.add('a', r, r, 0, 1, 0, -2*r, 0)
}

func (p *path) cross(x, y, r float64) {
	p.line(x-r, y-r, x+r, y+r)
	p.line(x-r, y+r, x+r, y-r)
}

// box adds a rectangle whose corners have radius r.
func (p *path) box(x, y, w, h, r float64) {
	r = min(r, w/2, h/2)
	p.add('M', x+r, y)
	for _, side := range [4]struct {
		command      byte
		length, x, y float64
	}{{'h', w - 2*r, r, r}, {'v', h - 2*r, -r, r}, {'h', 2*r - w, -r, -r}, {'v', 2*r - h, r, -r}} {
		p.add(side.command, side.length)
		if r > 0 {
			p.add('a', r, r, 0, 0, 1, side.x, side.y)
		}
	}
	p.add('Z')
}

func box(x, y, w, h, r float64) path {
	var p path
	p.box(x, y, w, h, r)
	return p
}

func circle(x, y, r float64) path {
	var p path
	p.circle(x, y, r)
	return p
}

// textWidth estimates how wide s is, since plain Go has no font to measure.
func textWidth(s string, size float64) float64 {
	ems := 0.0
	for _, r := range s {
		switch {
		case r >= 0x1100, r == 'W', r == 'M', r == 'm', r == 'w':
			ems++
		case r == ' ', r == 'i', r == 'l', r == ',', r == '.':
			ems += 0.32
		default:
			ems += 0.62
		}
	}
	return ems * size
}

// mostCanvasPixels is the largest canvas that iOS draws.
const mostCanvasPixels = 16_777_216

// Density is the pixels for each CSS pixel of a canvas: those wanted, or as
// many as every browser draws.
func Density(width, height, wanted float64) float64 {
	// One more each way leaves room for the canvas's size to be rounded up.
	return min(wanted, math.Sqrt(mostCanvasPixels/((width+1)*(height+1))))
}
