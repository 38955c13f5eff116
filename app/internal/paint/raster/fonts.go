package raster

import (
	"fmt"
	"math"
	"os"
	"slices"
	"unicode"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/pathpad/pathpad/app/internal/paint"
)

// KoreanFonts are where Linux, macOS and Windows usually keep a font with Hangul.
var KoreanFonts = []string{
	"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/truetype/nanum/NanumGothic.ttf",
	"/System/Library/Fonts/AppleSDGothicNeo.ttc",
	"/System/Library/Fonts/Supplemental/AppleGothic.ttf",
	`C:\Windows\Fonts\malgun.ttf`,
}

// slanted gives the eighths of a turn, clockwise, that make of → the arrows which the Go fonts lack.
var slanted = map[rune]float64{'↘': 1, '↙': 3, '↖': 5, '↗': 7}

// Fonts are the Go fonts, which have no Hangul, and any others for what they lack.
type Fonts struct {
	// Spares are font files to try in turn, once a character is lacking.
	Spares []string

	regular, bold *sfnt.Font
	others        []*sfnt.Font
	buffer        sfnt.Buffer
}

// NewFonts returns the Go fonts alone.
func NewFonts() *Fonts {
	regular, _ := sfnt.Parse(goregular.TTF) // both are built in
	bold, _ := sfnt.Parse(gobold.TTF)
	return &Fonts{regular: regular, bold: bold}
}

// Add reads a TrueType or OpenType file, or the first font of a collection.
func (f *Fonts) Add(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	first, err := collection.Font(0)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	f.others = append(f.others, first)
	return nil
}

// addSpare reads the next spare that this system has, and reports whether there was one.
func (f *Fonts) addSpare() bool {
	for len(f.Spares) > 0 {
		file := f.Spares[0]
		f.Spares = f.Spares[1:]
		if f.Add(file) == nil {
			return true
		}
	}
	return false
}

// Lacking returns the first character of some words that no font can draw.
func (f *Fonts) Lacking(words string) (r rune, lacking bool) {
	for _, r := range words {
		if _, found := f.glyph(r, false, fixed.I(12)); !found && !unicode.Is(unicode.Variation_Selector, r) {
			return r, true
		}
	}
	return 0, false
}

// glyph is a character's shape, with its origin on the baseline.
type glyph struct {
	segments sfnt.Segments
	advance  float64
	turn     rasterx.Matrix2D
}

func (f *Fonts) glyph(r rune, bold bool, size fixed.Int26_6) (g glyph, found bool) {
	if eighths, isSlanted := slanted[r]; isSlanted {
		g, found = f.glyph('→', bold, size)
		box := g.segments.Bounds()
		x, y := float64(box.Min.X+box.Max.X)/128, float64(box.Min.Y+box.Max.Y)/128
		g.turn = rasterx.Identity.Translate(x, y).Rotate(eighths*math.Pi/4).Translate(-x, -y)
		return g, found
	}
	first := f.regular
	if bold {
		first = f.bold
	}
	for _, face := range append([]*sfnt.Font{first}, f.others...) {
		index, err := face.GlyphIndex(&f.buffer, r)
		if err != nil || index == 0 { // 0 is the box that stands for a missing glyph
			continue
		}
		advance, err := face.GlyphAdvance(&f.buffer, index, size, font.HintingNone)
		if err != nil {
			continue
		}
		segments, err := face.LoadGlyph(&f.buffer, index, size, nil)
		if err == nil {
			return glyph{slices.Clone(segments), float64(advance) / 64, rasterx.Identity}, true
		}
	}
	if f.addSpare() {
		return f.glyph(r, bold, size)
	}
	return glyph{}, false
}

// label is a text at a size in pixels.
type label struct {
	words string
	size  float64
	bold  bool
	align paint.Align
}

// trace sends a label's shapes to out, aligned at the origin.
func (f *Fonts) trace(l label, out rasterx.Adder) {
	var glyphs []glyph
	width := 0.0
	for _, r := range l.words {
		g, found := f.glyph(r, l.bold, fixed.Int26_6(l.size*64))
		if found && !unicode.Is(unicode.Variation_Selector, r) {
			glyphs, width = append(glyphs, g), width+g.advance
		}
	}
	x := [...]float64{paint.Left: 0, paint.Middle: -width / 2, paint.Right: -width}[l.align]
	for _, g := range glyphs {
		traceSegments(g.segments, &rasterx.MatrixAdder{Adder: out, M: rasterx.Identity.Translate(x, 0).Mult(g.turn)})
		x += g.advance
	}
}

func traceSegments(segments sfnt.Segments, out rasterx.Adder) {
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			out.Stop(true)
			out.Start(s.Args[0])
		case sfnt.SegmentOpLineTo:
			out.Line(s.Args[0])
		case sfnt.SegmentOpQuadTo:
			out.QuadBezier(s.Args[0], s.Args[1])
		case sfnt.SegmentOpCubeTo:
			out.CubeBezier(s.Args[0], s.Args[1], s.Args[2])
		}
	}
	out.Stop(true)
}
