package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// These check the means by which the other tests stand a busy machine.

func TestSettleOutlastsALateRender(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	// Go's timers go by this clock, which stands still from the click for half a second.
	v.Run(`addEventListener("pointerdown", () => {
		const stopped = performance.now();
		performance.now = () => stopped;
		setTimeout(() => delete performance.now, 500);
	}, {once: true})`)
	v.click(explainTab)
	v.Settle()
	if got := v.Attr(id(explainTab), "aria-selected"); got != "true" {
		t.Errorf("once the page has settled, the tab's aria-selected is %q", got)
	}
}

func TestAClickFollowsAControlThatMoves(t *testing.T) {
	t.Parallel()
	// Just after its place is read, the first button changes places with the second.
	const buttons = `window.heard = [];
	const row = document.createElement("div");
	row.style = "position: fixed; top: 40%; left: 40%; z-index: 1000";
	row.innerHTML = "<button id=meant>meant</button><button id=other>other</button>";
	row.onclick = (e) => heard.push(e.target.id);
	const meant = row.firstChild;
	meant.getBoundingClientRect = () => {
		delete meant.getBoundingClientRect;
		queueMicrotask(() => row.append(meant));
		return meant.getBoundingClientRect();
	};
	document.documentElement.append(row);`
	for _, device := range []browser.Options{desktop, phone} {
		v := visit(t, "", device)
		v.Run(buttons)
		v.Click("#meant")
		v.WaitFor("heard", "meant")
	}
}
