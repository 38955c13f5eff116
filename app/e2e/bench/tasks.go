package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	longTaskMS = 50
	// afterRelease covers the saving of the draft.
	afterRelease = time.Second
	// searchDone holds unless the Costs view shows its progress.
	searchDone = `!document.body.textContent.includes("Searching the whole board")`
	// draftText changes whenever a draft is saved.
	draftText = `Object.values(localStorage).map((record) => record.length + record.slice(0, 200) + record.slice(-50)).join()`
)

// The phases of a session, by which its tasks are told apart.
const (
	dragging = "drag"
	released = "release"
	panning  = "pan"
	zooming  = "zoom"
	// checking is the bench's own work, which does not count.
	checking = "check"
)

func taskRows() (list []measurement) {
	for _, p := range solver.Puzzles() {
		s := shape{p.ID, largeSide}
		list = append(list,
			measurement{"tasks/" + p.ID + "/route", func(b *bench) { b.longestTask(s, link.RouteView, "") }},
			measurement{"tasks/" + p.ID + "/costs", func(b *bench) { b.longestTask(s, link.CostsView, ", Costs view") }})
	}
	return list
}

func (b *bench) longestTask(s shape, view link.View, viewName string) {
	board := b.boards(s, 1)[0]
	p := b.openBoard(link.State{Board: board, View: view}, "")
	defer p.Close()
	g := gestures{b, p, p.Cell(s.side/2, s.side/2)}
	g.awaitSearch()
	longest := b.traceTasks(p, func() {
		g.paint(board.Puzzle)
		// These sizes give a heat map, cells with their lines, and cells with their numbers.
		for _, cellSize := range []float64{2, 20, 60} {
			g.zoom(cellSize)
			g.pan()
		}
		g.zoom(24)
		g.paint(board.Puzzle)
		g.zoom(1)
	})
	var worst task
	var phases []string
	for _, phase := range []string{dragging, released, panning, zooming} {
		t, ok := longest[phase]
		if !ok {
			b.Fatalf("bench: the trace has no task in the phase %q", phase)
		}
		if t.ms > worst.ms {
			worst = t
		}
		phases = append(phases, fmt.Sprintf("%s %.0f", phase, t.ms))
	}
	b.add(row{
		what:     fmt.Sprintf("longest task, %v%s", s, viewName),
		ours:     fmt.Sprintf("%s (%s)", ms(worst.ms), strings.Join(phases, ", ")),
		baseline: fmt.Sprintf("none; it ran on a CPU for %s", ms(worst.cpuMS)),
		target:   fmt.Sprintf("%d ms", longTaskMS),
		met:      worst.ms <= longTaskMS,
	})
}

// gestures works the mouse around the middle of a board. Each gesture checks
// that it had its effect.
type gestures struct {
	*bench
	page   *browser.Page
	middle browser.Point
}

func (g gestures) awaitSearch() {
	g.page.Answer()
	g.page.Settle()
	g.page.Wait(searchDone)
	g.page.Settle()
}

func (g gestures) view() string { return g.page.Attr(browser.Board, "data-view") }

// drag draws most of a circle, a move to a frame.
func (g gestures) drag(moves int) {
	const radius = 200
	path := make([]browser.Point, moves)
	for i := range path {
		sin, cos := math.Sincos(1.5 * math.Pi * float64(i) / float64(moves))
		path[i] = browser.Point{X: g.middle.X + radius*cos, Y: g.middle.Y + radius*sin}
	}
	g.page.Drag(path...)
}

func (g gestures) paint(p *solver.Puzzle) {
	markPhase(g.page, checking)
	useBrush(g.page, p)
	before := g.page.Text(draftText)
	markPhase(g.page, dragging)
	g.drag(30)
	markPhase(g.page, released)
	time.Sleep(afterRelease)
	g.awaitSearch()
	g.page.Wait(draftText + " !== " + browser.Quote(before))
}

func (g gestures) pan() {
	markPhase(g.page, panning)
	g.page.Press("h")
	before := g.view()
	if g.drag(12); g.view() == before {
		g.Fatalf("bench: panning did not move the board from %q", before)
	}
}

// zoom turns the wheel until a cell's side passes a size in pixels.
func (g gestures) zoom(cellSize float64) {
	const notch = 100
	markPhase(g.page, zooming)
	size := func() float64 {
		return browser.Eval[float64](g.page, browser.Query(browser.Board)+`.dataset.view.split(" ").map(Number)[2]`)
	}
	now := size()
	direction := math.Copysign(1, cellSize-now)
	for direction*(cellSize-now) > 0 {
		before := now
		g.page.Wheel(g.middle, -direction*notch)
		g.page.Settle()
		if now = size(); now == before {
			g.Fatalf("bench: the wheel left cells at %g px, on the way to %g", now, cellSize)
		}
	}
}
