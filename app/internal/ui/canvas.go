//go:build js && wasm

package ui

import (
	"syscall/js"

	surface "github.com/pathpad/pathpad/app/internal/paint/canvas"
)

// canvas is a paint.Surface on a canvas element.
type canvas struct{ *surface.Surface }

func newCanvas(element js.Value) *canvas {
	return &canvas{surface.New(element, document.Call("createElement", "canvas"))}
}

func (c *canvas) begin(width, height, density float64) { c.Begin(width, height, density) }
