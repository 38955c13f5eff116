package browser

// Aim is an expression that guards the next click, which is meant for an element.
// A worker's answer or a fading notice can move that after a test has found its place.
// The page then hears nothing of the click, so it is safe to click again.
func Aim(element string) string {
	return `(() => {
		const aim = (window.testAim = {miss: "", guard: new AbortController()});
		const guard = (event) => {
			if (event.type === "pointerdown" && !(` + element + `)?.contains(event.target)) {
				aim.miss = event.target.cloneNode().outerHTML;
			}
			if (!aim.miss) return;
			event.preventDefault();
			event.stopImmediatePropagation();
		};
		for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "touchend", "click"]) {
			window.addEventListener(type, guard, {capture: true, signal: aim.guard.signal});
		}
	})()`
}

// Miss is an expression that ends Aim's guard. It gives the element that was pressed instead, or "".
const Miss = `(window.testAim?.guard.abort(), window.testAim?.miss ?? "")`
