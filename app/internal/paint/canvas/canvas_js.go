// Package canvas paints on a browser's canvas, in the page or in a worker.
package canvas

import (
	"image"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
)

// ErrTooLarge is for a canvas that the browser fails to encode.
var ErrTooLarge = text.Fail(text.T("The browser could not make a PNG this large. Try SVG.", "브라우저가 이 크기의 PNG를 만들지 못했습니다. SVG를 써 보세요."))

var path2D = js.Global().Get("Path2D")

// Surface is a paint.Surface on a canvas element or an OffscreenCanvas. It calls
// syscall/js directly, which costs a third of what go-app's wrapper does.
type Surface struct {
	element, context js.Value
	// buffer holds the cells' pixels on their way to being stretched.
	buffer, bufferContext, imageData js.Value
	font                             paint.Font

	// fillText is bound once, since Call decodes the method's name each time.
	fillText js.Value
	texts    held[string]
	colors   held[paint.Color]
}

// held keeps the strings that the browser has been given. Each new one needs a
// finalizer, which costs more than drawing it, and one frame's are mostly the last one's.
type held[K comparable] map[K]js.Value

func (h held[K]) of(key K, spell func(K) string) js.Value {
	const most = 8192
	value, ok := h[key]
	if !ok {
		if len(h) == most {
			clear(h)
		}
		value = js.ValueOf(spell(key))
		h[key] = value
	}
	return value
}

func (c *Surface) text(s string) js.Value { return c.texts.of(s, strings.Clone) }

func (c *Surface) color(color paint.Color) js.Value { return c.colors.of(color, paint.Color.String) }

// New draws on one canvas, and uses a spare one as its buffer.
func New(element, spare js.Value) *Surface {
	context := element.Call("getContext", "2d")
	return &Surface{
		element: element, context: context, buffer: spare, bufferContext: spare.Call("getContext", "2d"),
		fillText: context.Get("fillText").Call("bind", context), texts: held[string]{}, colors: held[paint.Color]{},
	}
}

// Begin clears the canvas, at a size in CSS pixels and the density wanted.
func (c *Surface) Begin(width, height, wanted float64) {
	density := paint.Density(width, height, wanted)
	w, h := int(math.Round(width*density)), int(math.Round(height*density))
	if c.element.Get("width").Int() != w || c.element.Get("height").Int() != h {
		c.element.Set("width", w)
		c.element.Set("height", h)
	}
	c.context.Call("setTransform", density, 0, 0, density, 0, 0)
	c.context.Call("clearRect", 0, 0, width+1, height+1)
	c.context.Set("imageSmoothingEnabled", false)
	c.context.Set("lineCap", "round")
	c.context.Set("lineJoin", "round")
	c.font = paint.Font{Align: -1}
}

// DrawSheet draws a picture that is to be saved, sharp enough for a dense screen.
func (c *Surface) DrawSheet(sheet *paint.Sheet) {
	const density = 2
	c.Begin(sheet.Width, sheet.Height, density)
	sheet.Draw(c)
}

// Pixels stretches img over a box, without smoothing.
func (c *Surface) Pixels(img *image.RGBA, x, y, width, height float64) {
	size := img.Rect.Max
	if !c.imageData.Truthy() || c.buffer.Get("width").Int() != size.X || c.buffer.Get("height").Int() != size.Y {
		c.buffer.Set("width", size.X)
		c.buffer.Set("height", size.Y)
		c.imageData = c.bufferContext.Call("createImageData", size.X, size.Y)
	}
	js.CopyBytesToJS(c.imageData.Get("data"), img.Pix)
	c.bufferContext.Call("putImageData", c.imageData, 0, 0)
	c.context.Call("drawImage", c.buffer, x, y, width, height)
}

func (c *Surface) fillWith(color paint.Color) {
	if color != c.font.Color {
		c.font.Color = color
		c.context.Set("fillStyle", c.color(color))
	}
}

// Fill fills a path.
func (c *Surface) Fill(path string, color paint.Color) {
	c.fillWith(color)
	c.context.Call("fill", path2D.New(path))
}

// Stroke draws a line along a path.
func (c *Surface) Stroke(path string, pen paint.Pen) {
	dashes := []any{}
	if pen.Dash > 0 {
		dashes = append(dashes, pen.Dash)
	}
	c.context.Set("strokeStyle", c.color(pen.Color))
	c.context.Set("lineWidth", pen.Width)
	c.context.Call("setLineDash", dashes)
	c.context.Call("stroke", path2D.New(path))
}

// Text draws s with its vertical middle at y.
func (c *Surface) Text(s string, x, y float64, font paint.Font) {
	c.fillWith(font.Color)
	if font.Size != c.font.Size || font.Bold != c.font.Bold {
		weight := ""
		if font.Bold {
			weight = "600 "
		}
		// Half-pixel sizes keep the browser's glyph cache warm while zooming.
		c.context.Set("font", c.text(weight+strconv.FormatFloat(math.Floor(font.Size*2)/2, 'f', 1, 64)+"px "+paint.Fonts))
	}
	if font.Align != c.font.Align {
		c.context.Set("textAlign", c.text([...]string{paint.Middle: "center", paint.Left: "left", paint.Right: "right"}[font.Align]))
	}
	c.font = font
	c.fillText.Invoke(c.text(s), x, y+font.Baseline())
}
