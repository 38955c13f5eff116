package paint

import (
	"encoding/base64"
	"fmt"
	"image"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
)

// SVG returns a scene as a picture of its own. It uses attributes only, so it
// also shows inline under a strict content security policy.
func SVG(s Scene, o Options) string {
	sheet := NewSheet(s, o)
	name := s.Title
	if name == "" {
		name = text.In(s.Board.Puzzle.Name, o.Korean)
	}
	out := newSVG(sheet.Width, sheet.Height, name)
	sheet.Draw(out)
	return out.finish()
}

type svg struct{ buf []byte }

// newSVG starts a picture. One with no name is decoration.
func newSVG(width, height float64, name string) *svg {
	s := &svg{}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" font-family="%[3]s" stroke-linecap="round" stroke-linejoin="round"`,
		number(width), number(height), Fonts)
	if name == "" {
		s.printf(` aria-hidden="true">`)
	} else {
		s.printf(" role=\"img\">\n<title>%s</title>\n", escape(name))
	}
	return s
}

func (s *svg) printf(format string, args ...any) { s.buf = fmt.Appendf(s.buf, format, args...) }

func (s *svg) finish() string { return string(s.buf) + "</svg>\n" }

// escape also replaces the characters that XML cannot hold.
func escape(s string) string {
	return text.EscapeHTML(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, s))
}

// paintAttribute splits the opacity off, since not every SVG reader knows
// eight-digit colours.
func paintAttribute(name string, c Color) string {
	attribute := fmt.Sprintf(`%s="#%06x"`, name, uint32(c>>8))
	if alpha := c & 0xff; alpha != 0xff {
		attribute += fmt.Sprintf(` %s-opacity="%s"`, name, number(float64(alpha)/0xff))
	}
	return attribute
}

// Pixels draws small boards as shapes, which stay sharp in every viewer, and
// large ones as a PNG, which stays small.
func (s *svg) Pixels(img *image.RGBA, x, y, width, height float64) {
	size := img.Rect.Max
	if size.X*size.Y > 128*128 {
		data := base64.StdEncoding.EncodeToString(encodePNG(img))
		s.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" image-rendering="pixelated" href="data:image/png;base64,%s"/>`+"\n",
			number(x), number(y), number(width), number(height), data)
		return
	}
	var order []Color
	shapes := map[Color]path{}
	cellWidth, cellHeight := width/float64(size.X), height/float64(size.Y)
	for row := range size.Y {
		for col := 0; col < size.X; {
			pixel, run := img.RGBAAt(col, row), 1
			for col+run < size.X && img.RGBAAt(col+run, row) == pixel {
				run++
			}
			c := Color(pixel.R)<<24 | Color(pixel.G)<<16 | Color(pixel.B)<<8 | 0xff
			shape, known := shapes[c]
			if !known {
				order = append(order, c)
			}
			shape.box(x+float64(col)*cellWidth, y+float64(row)*cellHeight, float64(run)*cellWidth, cellHeight, 0)
			shapes[c] = shape
			col += run
		}
	}
	s.printf("<g shape-rendering=\"crispEdges\">\n")
	for _, c := range order {
		s.Fill(string(shapes[c]), c)
	}
	s.printf("</g>\n")
}

func (s *svg) Fill(path string, c Color) {
	s.printf("<path %s d=\"%s\"/>\n", paintAttribute("fill", c), path)
}

func (s *svg) Stroke(path string, pen Pen) {
	s.printf(`<path fill="none" %s stroke-width="%s"`, paintAttribute("stroke", pen.Color), number(pen.Width))
	if pen.Dash > 0 {
		s.printf(` stroke-dasharray="%s"`, number(pen.Dash))
	}
	s.printf(" d=\"%s\"/>\n", path)
}

func (s *svg) Text(words string, x, y float64, font Font) {
	s.printf(`<text x="%s" y="%s" font-size="%s" text-anchor="%s" %s`, number(x), number(y+font.Baseline()),
		number(font.Size), [...]string{"middle", "start", "end"}[font.Align], paintAttribute("fill", font.Color))
	if font.Bold {
		s.printf(` font-weight="600"`)
	}
	s.printf(">%s</text>\n", escape(words))
}
