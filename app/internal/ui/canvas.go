//go:build js && wasm

package ui

import (
	"image"
	"math"
	"strconv"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/paint"
)

// canvas is a paint.Surface on a canvas element. It calls syscall/js directly,
// which costs a third of what go-app's wrapper does.
type canvas struct {
	element, context js.Value
	// buffer holds the cells' pixels on their way to being stretched.
	buffer, bufferContext, imageData js.Value
	font                             paint.Font
}

func newCanvas(element js.Value) *canvas {
	buffer := document.Call("createElement", "canvas")
	return &canvas{element: element, context: element.Call("getContext", "2d"), buffer: buffer, bufferContext: buffer.Call("getContext", "2d")}
}

// begin clears the canvas, at a size in CSS pixels and the density wanted.
func (c *canvas) begin(width, height, wanted float64) {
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

func (c *canvas) Pixels(img *image.RGBA, x, y, width, height float64) {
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

func (c *canvas) fillWith(color paint.Color) {
	if color != c.font.Color {
		c.font.Color = color
		c.context.Set("fillStyle", color.String())
	}
}

func (c *canvas) Fill(path string, color paint.Color) {
	c.fillWith(color)
	c.context.Call("fill", window.Get("Path2D").New(path))
}

func (c *canvas) Stroke(path string, pen paint.Pen) {
	dashes := []any{}
	if pen.Dash > 0 {
		dashes = append(dashes, pen.Dash)
	}
	c.context.Set("strokeStyle", pen.Color.String())
	c.context.Set("lineWidth", pen.Width)
	c.context.Call("setLineDash", dashes)
	c.context.Call("stroke", window.Get("Path2D").New(path))
}

func (c *canvas) Text(s string, x, y float64, font paint.Font) {
	c.fillWith(font.Color)
	if font.Size != c.font.Size || font.Bold != c.font.Bold {
		weight := ""
		if font.Bold {
			weight = "600 "
		}
		// Half-pixel sizes keep the browser's glyph cache warm while zooming.
		c.context.Set("font", weight+strconv.FormatFloat(math.Floor(font.Size*2)/2, 'f', 1, 64)+"px "+paint.Fonts)
	}
	if font.Align != c.font.Align {
		c.context.Set("textAlign", [...]string{paint.Middle: "center", paint.Left: "left", paint.Right: "right"}[font.Align])
	}
	c.font = font
	c.context.Call("fillText", s, x, y+font.Baseline())
}
