package browser

import "fmt"

// The hooks that the page keeps for tests.
const (
	Board  = "[data-testid=board]"
	Answer = "[data-testid=answer]"
)

const (
	answerValue = `document.querySelector("` + Answer + `")?.dataset.value`
	alertText   = `[...document.querySelectorAll("[role=alert]")].map((e) => e.innerText).join(" ").trim()`
)

// Live waits until the app shows a board, whether or not it shows an answer.
func (p *Page) Live() {
	p.t.Helper()
	p.Wait(`!document.getElementById("shell") && ` + Query(Board) + "?.dataset.view")
}

// Answer waits until an answer is shown, and returns it.
func (p *Page) Answer() string {
	p.t.Helper()
	for {
		p.Wait(answerValue)
		if answer := p.Text(answerValue); answer != "" {
			return answer
		}
	}
}

// WaitAnswer waits until the answer is want; "" stands for none.
func (p *Page) WaitAnswer(want string) {
	p.t.Helper()
	p.WaitFor(answerValue, want)
}

// Alert waits until an error is shown, and returns its text.
func (p *Page) Alert() string {
	p.t.Helper()
	p.Wait(alertText)
	return p.Text(alertText)
}

// Attr returns an attribute of the first match, or "".
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	return p.Text(Query(selector) + "?.getAttribute(" + Quote(name) + ")")
}

// Cell returns the middle of a cell, counted from 0, in the viewport.
func (p *Page) Cell(row, col int) Point {
	p.t.Helper()
	p.Live()
	p.Settle()
	return Eval[Point](p, fmt.Sprintf(`(() => {
		const board = %s, box = board.getBoundingClientRect();
		const [x, y, size] = board.dataset.view.split(" ").map(Number);
		return {X: box.left + x + (%d + 0.5) * size, Y: box.top + y + (%d + 0.5) * size};
	})()`, Query(Board), col, row))
}

// ClickCell clicks a cell, or taps it on a touch screen.
func (p *Page) ClickCell(row, col int) {
	p.t.Helper()
	p.ClickAt(p.Cell(row, col))
}

// Settled is a promise that the render now due is over, and the board drawn to fit it.
// It does not wait for later renders, which never end while a search plays, nor for a page that has stopped.
const Settled = `(async () => {
	const frame = () => new Promise(requestAnimationFrame);
	const due = () => !document.querySelector(".fatal") && document.documentElement.dataset.renderDue;
	await frame();
	for (const awaited = due(); awaited && due() === awaited; ) await frame();
	await frame();
	await frame();
	return true;
})()`

// Settle waits for Settled.
func (p *Page) Settle() {
	p.t.Helper()
	Eval[bool](p, Settled)
}
