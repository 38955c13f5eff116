//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/paint/canvas"
)

func newCanvas() js.Value { return document.Call("createElement", "canvas") }

// newSurface paints on a canvas element.
func newSurface(element js.Value) *canvas.Surface { return canvas.New(element, newCanvas()) }
