package raster

import (
	"image"
	"image/draw"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// outline gathers the straight edges that rasterx makes of a shape. The
// library's own scanner would sweep the whole picture for each small shape.
type outline struct {
	// rasterx calls no other methods of a Scanner than those below, unless asked to draw.
	rasterx.Scanner

	edges      [][2]fixed.Point26_6
	pen        fixed.Point26_6
	rasterizer vector.Rasterizer
}

func (o *outline) SetBounds(int, int) {}

func (o *outline) SetWinding(bool) {}

func (o *outline) Clear() { o.edges = o.edges[:0] }

func (o *outline) Start(at fixed.Point26_6) { o.pen = at }

func (o *outline) Line(to fixed.Point26_6) {
	o.edges = append(o.edges, [2]fixed.Point26_6{o.pen, to})
	o.pen = to
}

// mask returns how much of each pixel the shape covers, and forgets the shape.
func (o *outline) mask() *image.Alpha {
	defer o.Clear()
	var bounds image.Rectangle
	for _, edge := range o.edges {
		for _, end := range edge {
			bounds = bounds.Union(image.Rect(end.X.Floor(), end.Y.Floor(), end.X.Floor()+1, end.Y.Floor()+1))
		}
	}
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	within := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 - float32(bounds.Min.X), float32(p.Y)/64 - float32(bounds.Min.Y)
	}
	o.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	o.rasterizer.DrawOp = draw.Src
	for _, edge := range o.edges {
		o.rasterizer.MoveTo(within(edge[0]))
		o.rasterizer.LineTo(within(edge[1]))
	}
	o.rasterizer.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
