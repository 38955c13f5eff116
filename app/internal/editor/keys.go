package editor

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// Key is a key press as the browser reports it. Ctrl stands for Command too.
type Key struct {
	Key, Code        string
	Ctrl, Shift, Alt bool
}

var symbolCodes = map[string][2]string{
	"Slash": {"/", "?"}, "Equal": {"=", "+"}, "Minus": {"-", "_"}, "BracketLeft": {"[", "{"}, "BracketRight": {"]", "}"},
	"Space": {" ", " "}, "NumpadAdd": {"+", "+"}, "NumpadSubtract": {"-", "-"}, "NumpadEnter": {"Enter", "Enter"},
}

// Name is the key's meaning, with letters in lower case. A Korean input method
// reports a Hangul letter or "Process", so then the key's place decides.
func (k Key) Name() string {
	if len(k.Key) == 1 {
		return strings.ToLower(k.Key)
	}
	if k.Key != "" && k.Key[0] < 0x80 && k.Key != "Process" && k.Key != "Unidentified" {
		return k.Key
	}
	if symbols, ok := symbolCodes[k.Code]; ok {
		if k.Shift {
			return symbols[1]
		}
		return symbols[0]
	}
	for _, prefix := range [...]string{"Key", "Digit", "Numpad"} {
		if rest, ok := strings.CutPrefix(k.Code, prefix); ok && len(rest) == 1 {
			return strings.ToLower(rest)
		}
	}
	return k.Code
}

// ToolKeys are the letters that pick the tools.
var ToolKeys = [...]string{Select: "v", Draw: "b", Erase: "e", Line: "l", Fill: "f", Pan: "h"}

var arrows = map[string]solver.Cell{"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1}}

// leap is how far Page Up, Page Down and Ctrl with an arrow move the cursor.
const leap = 10

// Shortcut returns what a key does wherever the focus is, or nil.
func (e *Editor) Shortcut(k Key) Action {
	name := k.Name()
	switch {
	case k.Alt:
		return nil
	case k.Ctrl && (name == "y" || name == "z" && k.Shift):
		return Redo
	case k.Ctrl && name == "z":
		return Undo
	case k.Ctrl && name == "Home":
		return MoveCursor(solver.Cell{Row: -solver.MaxSide, Col: -solver.MaxSide}, k.Shift)
	case k.Ctrl && name == "End":
		return MoveCursor(solver.Cell{Row: solver.MaxSide, Col: solver.MaxSide}, k.Shift)
	case k.Ctrl:
		return nil
	}
	for tool, letter := range ToolKeys {
		if name == letter && !e.Embed {
			return Use(Tool(tool))
		}
	}
	return map[string]Action{
		"+": Zoom(ZoomStep), "=": Zoom(ZoomStep), "-": Zoom(1 / ZoomStep), "z": Fit,
		"[": Advance(-1), "]": Advance(1), "p": TogglePlaying,
	}[name]
}

// BoardKey returns what a key does while the board has the focus, or nil.
func (e *Editor) BoardKey(k Key) Action {
	name := k.Name()
	if by, ok := arrows[name]; ok {
		return e.arrowKey(k, by)
	}
	switch {
	case k.Ctrl && name == "a":
		return SelectAll
	case k.Ctrl || k.Alt:
		return nil
	case name == "Escape":
		return Escape
	case e.Play != nil:
		return map[string]Action{" ": PlayAt(e.Cursor), "Enter": PlayAt(e.Cursor), "Backspace": BackUp}[name]
	case len(name) == 1 && name[0] >= '0' && name[0] <= '9':
		return Type(int(name[0] - '0'))
	case name == "Enter" && e.Typed != "":
		return EnterTyped
	}
	return map[string]Action{
		" ": ApplyTool, "Enter": ApplyTool, "Backspace": Backspace, "Delete": EraseSelection,
		"s": PlaceMarker(Start), "g": PlaceMarker(Goal),
		"Home": MoveCursor(solver.Cell{Col: -solver.MaxSide}, k.Shift), "End": MoveCursor(solver.Cell{Col: solver.MaxSide}, k.Shift),
		"PageUp": MoveCursor(solver.Cell{Row: -leap}, k.Shift), "PageDown": MoveCursor(solver.Cell{Row: leap}, k.Shift),
	}[name]
}

func (e *Editor) arrowKey(k Key, by solver.Cell) Action {
	switch {
	case e.Play != nil && len(e.Play.Route) > 0 && e.Hidden():
		return PlayToward(by)
	case k.Alt:
		return Nudge(by)
	case k.Ctrl:
		by = solver.Cell{Row: by.Row * leap, Col: by.Col * leap}
	}
	return MoveCursor(by, k.Shift)
}
