package site

import (
	"html/template"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// shellData fills the loading frame, which shows the board that the page opens on.
func shellData() map[string]any {
	scene, _ := editor.Sketch(link.State{Board: solver.Puzzles()[0].Examples[0].Board()})
	picture := func(dark bool) template.HTML {
		return template.HTML(paint.SVG(scene, paint.Options{Dark: dark, Bare: true})) //nolint:gosec // our own drawing of our own board
	}
	return map[string]any{"Puzzles": solver.Puzzles(), "Example": picture(false), "DarkExample": picture(true)}
}
