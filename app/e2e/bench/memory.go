package main

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	// A burst is some edits, as many undos, and a pause in which the draft is saved.
	bursts, editsPerBurst = 10, 100
	savePause             = 450 * time.Millisecond
	mostMemory            = 200 * megabyte
	// Memory is level if the second half of the edits adds at most this share.
	levelGrowth = 0.05
)

func memoryRows() (list []measurement) {
	for _, p := range solver.Puzzles() {
		list = append(list, measurement{"memory/" + p.ID, func(b *bench) { b.memory(shape{p.ID, largeSide}) }})
	}
	return list
}

func (b *bench) memory(s shape) {
	board := b.boards(s, 1)[0]
	answer := b.solve(board).Answer
	p := b.openBoard(link.State{Board: board}, b.source("probes/memory.js"))
	defer p.Close()
	opened := b.wasmMemory(p)
	useBrush(p, board.Puzzle)
	p.Press("ArrowDown", "Ctrl+ArrowDown")
	var halfway float64
	for burst := range bursts {
		if burst == bursts/2 {
			halfway = b.wasmMemory(p)
		}
		for range editsPerBurst {
			hold(p, "ArrowRight", 0)
			hold(p, " ", 0)
		}
		const ctrl = 2
		for range editsPerBurst - 1 {
			hold(p, "z", ctrl)
		}
		// Only if every edit was a step of its own is there exactly one left to undo.
		p.WaitFor(undoDisabled, "false")
		hold(p, "z", ctrl)
		p.WaitFor(undoDisabled, "true")
		b.agree("the page after its undos", p.Answer(), answer)
		time.Sleep(savePause)
	}
	final := b.wasmMemory(p)
	b.add(row{
		what:     fmt.Sprintf("wasm memory after 1,000 edits and undos, %v", s),
		ours:     fmt.Sprintf("%s (%s halfway)", mb(final), mb(halfway)),
		baseline: mb(opened) + " before them",
		target:   "under " + mb(mostMemory) + ", and level",
		met:      final < mostMemory && final <= halfway*(1+levelGrowth),
	})
}

var undoDisabled = browser.Query("[data-id=undo]") + ".disabled"

// hold sends one repeat of a held key, a third of the events of a whole press.
func hold(p *browser.Page, key string, modifiers int64) {
	browser.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Modifiers: modifiers})
}

// wasmMemory returns the bytes of the page's wasm and its workers'. They never
// shrink, so this is also their peak.
func (b *bench) wasmMemory(p *browser.Page) float64 {
	bytes := browser.Eval[map[string]float64](p, "wasmMemory()")
	if bytes["page"] == 0 {
		b.Fatalf("bench: the page's wasm was not found")
	}
	return bytes["page"] + bytes["workers"]
}
