package e2e

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// driverPatience bounds every wait. One of them covers Python's start and a whole hunt.
const driverPatience = 2 * browser.Patience

type object = map[string]any

// A driver takes WebDriver's commands to a browser other than Chromium.
type driver interface {
	send(c command, params object) (any, error)
}

// A command has a name in Marionette, and a path in WebDriver's own protocol.
type command struct{ name, path string }

var (
	navigate       = command{"Navigate", "/url"}
	executeScript  = command{"ExecuteScript", "/execute/sync"}
	performActions = command{"PerformActions", "/actions"}
	setTimeouts    = command{"SetTimeouts", "/timeouts"}
	setWindowRect  = command{"SetWindowRect", "/window/rect"}
)

// WebDriver's codes for keys.
const (
	enterKey   = "\ue006"
	controlKey = "\ue009"
	commandKey = "\ue03d"
)

func refusal(c command, failure object) error {
	return fmt.Errorf("%s: %v: %v", c.name, failure["error"], failure["message"])
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually tries until there is no error, or returns the last one.
func eventually(try func() error) error {
	began := time.Now()
	for {
		err := try()
		if err == nil || time.Since(began) > driverPatience {
			return err
		}
		// A long wait asks less often, since asking takes time from the page.
		time.Sleep(min(20*time.Millisecond+time.Since(began)/4, 300*time.Millisecond))
	}
}

// window is a driver's one tab. Its input is real, and its methods end the test when they fail.
type window struct {
	t      *testing.T
	driver driver
}

func (w window) send(c command, params object) any {
	w.t.Helper()
	value, err := w.driver.send(c, params)
	noError(w.t, err)
	return value
}

func (w window) leave() {
	w.t.Helper()
	w.send(navigate, object{"url": "about:blank"})
}

// eval returns an expression's value, once it has settled if it is a promise.
func (w window) eval(expression string) any {
	w.t.Helper()
	return w.send(executeScript, object{"script": "return " + expression, "args": []any{}})
}

// text returns an expression's value as text; null and undefined give "".
func (w window) text(expression string) string {
	w.t.Helper()
	return w.eval(`Promise.resolve(` + expression + `).then((value) => String(value ?? ""))`).(string)
}

func (w window) until(what string, got func() string, want string) {
	w.t.Helper()
	err := eventually(func() error {
		if now := got(); now != want {
			return fmt.Errorf("%.300s\n got %.400q\nwant %.400q", what, now, want)
		}
		return nil
	})
	if err != nil {
		w.t.Fatalf("%v\npage %.2000q", err, w.text("document.body.innerText"))
	}
}

func (w window) waitFor(expression, want string) {
	w.t.Helper()
	w.until(expression, func() string { return w.text(expression) }, want)
}

func (w window) wait(expression string) {
	w.t.Helper()
	w.waitFor("Boolean("+expression+")", "true")
}

func (w window) settle() {
	w.t.Helper()
	w.eval(browser.Settled)
}

func (w window) perform(device string, actions []object) {
	w.t.Helper()
	w.send(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func keyStroke(key string) []object {
	return []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}
}

// press presses a key for each character.
func (w window) press(keys string) {
	w.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, keyStroke(string(key))...)
	}
	w.perform("key", actions)
}

// shortcut presses a key with Ctrl, or on a Mac with Command.
func (w window) shortcut(key string) {
	w.t.Helper()
	modifier := keyStroke(controlKey)
	if runtime.GOOS == "darwin" {
		modifier = keyStroke(commandKey)
	}
	w.perform("key", slices.Insert(modifier, 1, keyStroke(key)...))
}

// drag presses at the first point, moves through the rest and lets go. Each is an expression for [x, y].
func (w window) drag(points ...string) {
	w.t.Helper()
	var actions []object
	for _, point := range points {
		place := w.eval(point + ".map(Math.round)").([]any)
		actions = append(actions, object{"type": "pointerMove", "x": place[0], "y": place[1], "duration": 0})
	}
	actions = slices.Insert(actions, 1, object{"type": "pointerDown", "button": 0})
	w.perform("pointer", append(actions, object{"type": "pointerUp", "button": 0}))
}

// clickOn clicks the first visible match, once nothing lies over it.
func (w window) clickOn(selector string) {
	w.t.Helper()
	control := shown(selector) + ".find((e) => !e.disabled)"
	w.until("what took the click on "+selector, func() string {
		w.settle()
		place := w.text(browser.Aim(control))
		if place == "" {
			return "nothing: it is missing or covered"
		}
		w.drag("[" + place + "]")
		return w.text(browser.Miss)
	}, "")
}

// click clicks controls in turn, by their data-id.
func (w window) click(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.clickOn(id(name))
	}
}

// stroke drags through cells, or clicks the only one.
func (w window) stroke(cells ...solver.Cell) {
	w.t.Helper()
	w.settle()
	var points []string
	for _, c := range cells {
		points = append(points, fmt.Sprintf(`((board) => {
			const box = board.getBoundingClientRect(), [x, y, size] = board.dataset.view.split(" ").map(Number);
			return [box.x + x + %d.5 * size, box.y + y + %d.5 * size];
		})(%s)`, c.Col, c.Row, browser.Query(browser.Board)))
	}
	w.drag(points...)
}
