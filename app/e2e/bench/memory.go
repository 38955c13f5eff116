package main

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	// A burst is some edits and as many undos. The draft is saved after each half.
	bursts, editsPerBurst = 4, 250
	mostMemory            = 200 * megabyte
	// Memory is level if the second half of the edits adds at most this share.
	levelGrowth = 0.05
	// A stored draft ends in its link.
	draftState = `Object.values(localStorage).filter((record) => record.length > opened.length / 2)
		.map((record) => record.endsWith(opened) ? "as opened" : "edited").join()`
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
	p.Run("window.opened = " + browser.Quote(link.Encode(link.State{Board: board})))
	useBrush(p, board.Puzzle)
	p.Press("ArrowDown", "Ctrl+ArrowDown")
	var halfway float64
	for burst := range bursts {
		if burst == bursts/2 {
			halfway = b.wasmMemory(p)
		}
		for range editsPerBurst {
			hold(p, " ", 0)
			hold(p, "ArrowRight", 0)
		}
		p.WaitFor(draftState, "edited")
		for range editsPerBurst {
			hold(p, "z", kb.ModifierCtrl)
		}
		p.WaitFor(draftState, "as opened")
		b.agree("the page after its undos", p.Answer(), answer)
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

// hold sends one repeat of a held key, a third of the events of a whole press.
func hold(p *browser.Page, key string, modifier kb.Modifier) {
	browser.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Modifiers: modifier.Int64()})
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
