package browser

// Aim is an expression for the middle of an element, as [x, y]. It is null while the
// element is missing or out of reach, and one out of reach is scrolled to.
//
// It also guards the click that must follow, since a worker's answer or a fading notice
// can move the element first. The page hears nothing of a miss, so it is safe to click again.
func Aim(element string) string {
	return `((find) => {
		const target = find();
		if (!target) return null;
		const box = target.getBoundingClientRect();
		const middle = [box.x + box.width / 2, box.y + box.height / 2];
		if (!target.contains(document.elementFromPoint(...middle))) {
			target.scrollIntoView({block: "center", behavior: "instant"});
			return null;
		}
		const aim = (window.testAim = {miss: "", guard: new AbortController()});
		const guard = (event) => {
			if (event.type === "pointerdown" && !find()?.contains(event.target)) {
				aim.miss = event.target.cloneNode().outerHTML;
			}
			if (!aim.miss) return;
			event.preventDefault();
			event.stopImmediatePropagation();
		};
		for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "touchend", "click"]) {
			window.addEventListener(type, guard, {capture: true, signal: aim.guard.signal});
		}
		return middle;
	})(() => ` + element + `)`
}

// Miss is an expression that ends Aim's guard. It gives the element that was pressed instead, or "".
const Miss = `(window.testAim?.guard.abort(), window.testAim?.miss ?? "")`
