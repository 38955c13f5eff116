package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// tabTo presses Tab until a control has the focus.
func (v visitor) tabTo(selector string) {
	v.t.Helper()
	v.waitShown(selector)
	for range 120 {
		if browser.Eval[bool](v.Page, "document.activeElement.matches("+browser.Quote(selector)+")") {
			return
		}
		v.Press("Tab")
	}
	v.t.Fatalf("Tab never reaches %s", selector)
}

func TestEditingByKeyboardAlone(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("race", 4, 4)), desktop)
	v.redraws(func() { v.tabTo(browser.Board) }) // the cursor appears
	v.redraws(func() { v.Press("ArrowRight") })
	v.Press("Space", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Space")
	b := grid("race", "0100 0111 0000 0000")
	v.waitBoard(b)

	v.Press("g")
	v.waitAlert("cannot stand on a wall")
	v.Press("ArrowDown", "g", "Ctrl+Home", "ArrowDown", "s")
	b = marked(b, at(1, 0), at(2, 3))
	v.waitBoard(b)
	v.Press("ArrowRight", "f", "Space")
	v.waitBoard(marked(blank("race", 4, 4), b.Start, b.Goal))

	v.tabTo(id("menu"))
	v.Press("Enter")
	v.tabTo(id("transpose"))
	v.Press("Enter")
	v.waitBoard(marked(blank("race", 4, 4), at(0, 1), at(3, 2)))
	v.waitFocus(browser.Board)

	v.tabTo(id("puzzle-race"))
	v.Press("ArrowRight", "Ctrl+Home", "4", "2", "Enter")
	v.waitBoard(with(solver.Lookup("moon").Examples[0].Board(), 42, at(0, 0)))
}

func TestDialogsTakeAndReturnTheFocus(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	for _, button := range []string{"library", "import", "share", "help", "go-to"} {
		v.tabTo(id(button))
		v.Press("Enter")
		v.waitFocus("dialog:modal *")
		v.Press("Escape")
		v.waitGone("dialog")
		v.waitFocus(id(button))
	}
	v.Press("?")
	v.waitSays("dialog:modal", "Shortcuts", "Ctrl+Z")
	v.Press("e", "Ctrl+z", "Escape") // none of these reaches the board behind
	v.waitGone("dialog")
	v.waitShown(id("tool-draw") + "[aria-pressed=true]")
	v.expectStill(track())
}

// A control that goes away must hand the focus on, or the next Tab starts over
// and a screen reader falls silent.
func TestFocusSurvivesControlsThatGoAway(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	press := func(name, then string) {
		t.Helper()
		v.tabTo(id(name))
		v.Press("Enter")
		v.waitShown(then)
		v.Settle()
		if v.Text("document.activeElement.tagName") == "BODY" {
			t.Errorf("the focus is lost after %s", name)
		}
	}
	v.enter("rows", "0")
	press("dismiss", browser.Board)
	press(playTab, id("play"))
	press("play", id("give-up"))
	press("give-up", id("retry"))
	press("retry", id("give-up"))
	press("leave-play", id("play"))
	press("library", id("save-name"))
	v.enter("save-name", "Track")
	v.Click(savedShelf + "[data-id^=rename-]")
	v.waitFocus(id("new-name"))
	v.Press("Enter")
	v.waitSays("dialog [role=status]", "Renamed")
	v.waitFocus("dialog *")
}

func TestShortcutsWorkUnderAKoreanInputMethod(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	// Some systems report the Hangul letter, and others only "Process".
	press := func(key, code string, modifiers kb.Modifier) {
		for _, kind := range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
			browser.Call(v.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: key, Code: code, WindowsVirtualKeyCode: 229, Modifiers: modifiers.Int64()})
		}
	}
	v.Press("Ctrl+Home", "ArrowRight")
	press("ㅎ", "KeyG", 0)
	v.WaitAnswer("100")
	press("ㅋ", "KeyZ", kb.ModifierCtrl)
	v.WaitAnswer(trackAnswer)
	press("Process", "KeyE", 0)
	v.waitShown(id("tool-erase") + "[aria-pressed=true]")

	v.load(trip())
	v.ClickCell(1, 1)
	press("Process", "Digit5", 0)
	press("Process", "Enter", 0)
	v.waitBoard(with(trip(), 5, at(1, 1)))
	press("Process", "Slash", kb.ModifierShift)
	v.waitSays("dialog:modal", "Shortcuts")
}

func TestScreenReaderHearsTheCellAndTheAnswer(t *testing.T) {
	t.Parallel()
	const heard = `[...document.querySelectorAll("[aria-live=polite]")].map((e) => e.textContent).join("\n")`
	v := visit(t, linkTo(track()), desktop)
	v.Press("Ctrl+Home")
	v.waitHolds(heard, "Row 0, column 0: open, start")
	v.Press("ArrowDown")
	v.waitHolds(heard, "Row 1, column 0: wall")
	v.Press("ArrowUp", "End", "Space")
	v.waitHolds(heard, "Row 0, column 2: wall", "Answer: "+detourAnswer)
	v.click("language")
	v.Press("Ctrl+z")
	v.waitHolds(heard, "빈 칸", "답: "+trackAnswer)
}

// controlsUnderABar gives each control the focus, forwards and then backwards, and lists those that a bar then hides.
const controlsUnderABar = `(() => {
	const controls = [...(document.querySelector("dialog:modal, .menu") ?? document).querySelectorAll("a, button, input, select, summary")]
		.filter((e) => e.checkVisibility() && !e.disabled);
	const barOf = (e) => !e || getComputedStyle(e).position === "sticky" ? e : barOf(e.parentElement);
	return [...controls, ...controls.toReversed()].filter((e) => {
		e.focus();
		const box = e.getBoundingClientRect();
		const bar = barOf(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
		return bar && !bar.contains(e);
	}).map((e) => e.dataset.id ?? e.textContent).join(", ");
})()`

func TestNoBarHidesTheControlInFocus(t *testing.T) {
	t.Parallel()
	for name, o := range map[string]browser.Options{"low desktop": {Height: 640}, "phone": phone, "sideways": sideways} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tour(t, o, func(v visitor, place string) {
				if hidden := v.Text(controlsUnderABar); hidden != "" {
					t.Errorf("%s: a bar hides %s", place, hidden)
				}
			})
		})
	}
}
