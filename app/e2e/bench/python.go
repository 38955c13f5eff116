package main

import (
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/input"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func pythonRows() []measurement { return []measurement{{"python/hunt", (*bench).pythonHunt}} }

// huntOnce presses the button, and resolves once the page has a new verdict or an error.
const huntOnce = `new Promise((done) => {
	const began = performance.now(), find = (name) => document.querySelector('[data-id="' + name + '"]');
	let hasRun = false;
	const observer = new MutationObserver(() => {
		if (find("stop")) hasRun = true;
		else if (hasRun) {
			observer.disconnect();
			done({ ms: performance.now() - began, verdict: document.querySelector("[data-verdict]")?.dataset.verdict ?? find("outcome").textContent });
		}
	});
	observer.observe(document.body, { subtree: true, childList: true, attributes: true });
	find("hunt").click();
})`

// pythonHunt times race's usual mistake, one cost per cell. Each hunt is in a new page, so that
// no kept test gives it away, and follows a run of other code that starts Python.
func (b *bench) pythonHunt() {
	const hunts, targetMS = 5, 5000
	var times, starts []float64
	for range hunts {
		p := b.openBoard(link.State{Board: solver.Lookup("race").Examples[0].Board()}, "")
		p.Click(`[data-id="tab-3"]`)
		p.Click(`[data-id="debug-code"]`)
		starts = append(starts, b.timeHunt(p, "def unused():\n    pass\n", ""))
		times = append(times, b.timeHunt(p, b.source("baselines/one-cost.py"), "wrong"))
		p.Close()
	}
	b.add(row{
		what:     "a hunt that catches one cost per cell in race, in Python",
		ours:     fmt.Sprintf("%s, the longest of %d (median %s)", ms(slices.Max(times)), hunts, ms(median(times))),
		baseline: fmt.Sprintf("none; Python loaded and started in %s", ms(median(starts))),
		target:   fmt.Sprintf("%d ms", targetMS),
		met:      slices.Max(times) <= targetMS,
	})
}

// timeHunt checks the verdict, unless want is empty.
func (b *bench) timeHunt(p *browser.Page, code, want string) float64 {
	p.Click(`[data-id="code"]`)
	p.Press("Ctrl+a")
	browser.Call(p, input.InsertText, input.InsertTextParams{Text: code})
	p.Settle()
	result := browser.Eval[struct {
		MS      float64
		Verdict string
	}](p, huntOnce)
	if want != "" && result.Verdict != want {
		b.Fatalf("bench: the hunt ended with %q, and not %q", result.Verdict, want)
	}
	return result.MS
}
