package raster

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// tracer follows SVG path data, as package paint writes it.
type tracer struct {
	out rasterx.Adder
	// The pen is at (x, y), and its line began at (startX, startY).
	x, y, startX, startY float64
	drawing              bool
}

// trace sends a path to out, enlarged by a scale.
func trace(path string, scale float64, out rasterx.Adder) {
	t := tracer{out: &rasterx.MatrixAdder{Adder: out, M: rasterx.Identity.Scale(scale, scale)}}
	for path != "" {
		end := strings.IndexFunc(path[1:], unicode.IsLetter) + 1
		if end == 0 {
			end = len(path)
		}
		var numbers []float64
		for field := range strings.FieldsSeq(path[1:end]) {
			n, _ := strconv.ParseFloat(field, 64) // paint writes only plain decimals
			numbers = append(numbers, n)
		}
		t.follow(path[0], numbers)
		path = path[end:]
	}
	t.lift(false)
}

func (t *tracer) follow(command byte, n []float64) {
	// A small letter's numbers count from the pen.
	var fromX, fromY float64
	if unicode.IsLower(rune(command)) {
		fromX, fromY = t.x, t.y
	}
	switch command {
	case 'M', 'm':
		t.lift(false)
		t.x, t.y = fromX+n[0], fromY+n[1]
		t.startX, t.startY = t.x, t.y
		for i := 2; i < len(n); i += 2 {
			t.lineTo(fromX+n[i], fromY+n[i+1])
			if command == 'm' {
				fromX, fromY = t.x, t.y
			}
		}
	case 'L', 'l':
		t.lineTo(fromX+n[0], fromY+n[1])
	case 'H', 'h':
		t.lineTo(fromX+n[0], t.y)
	case 'V', 'v':
		t.lineTo(t.x, fromY+n[0])
	case 'Q', 'q':
		t.press()
		t.x, t.y = fromX+n[2], fromY+n[3]
		t.out.QuadBezier(point(fromX+n[0], fromY+n[1]), point(t.x, t.y))
	case 'A', 'a':
		n[5], n[6] = fromX+n[5], fromY+n[6]
		t.arcTo(n)
	case 'Z', 'z':
		t.lift(true)
		t.x, t.y = t.startX, t.startY
	default:
		panic("raster: no path command " + string(command))
	}
}

func point(x, y float64) fixed.Point26_6 { return rasterx.ToFixedP(x, y) }

// press begins a line at the pen, unless one is under way.
func (t *tracer) press() {
	if !t.drawing {
		t.out.Start(point(t.x, t.y))
		t.drawing = true
	}
}

func (t *tracer) lift(closing bool) {
	if t.drawing {
		t.out.Stop(closing)
		t.drawing = false
	}
}

func (t *tracer) lineTo(x, y float64) {
	if point(x, y) != point(t.x, t.y) {
		t.press()
		t.out.Line(point(x, y))
	}
	t.x, t.y = x, y
}

// arcTo takes an arc's seven numbers: its radii, rotation, two flags and end.
func (t *tracer) arcTo(n []float64) {
	endX, endY := n[5], n[6]
	if n[0] == 0 || point(endX, endY) == point(t.x, t.y) {
		t.lineTo(endX, endY)
		return
	}
	t.press()
	centreX, centreY := rasterx.FindEllipseCenter(&n[0], &n[1], 0, t.x, t.y, endX, endY, n[4] == 0, n[3] == 0)
	t.x, t.y = rasterx.AddArc(n, centreX, centreY, t.x, t.y, t.out)
}
