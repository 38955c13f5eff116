package editor

import (
	"strings"
	"unicode/utf8"

	"github.com/pathpad/pathpad/solver"
)

// Key is a key press as the browser reports it. Ctrl stands for Command too.
type Key struct {
	Key, Code        string
	Ctrl, Shift, Alt bool
}

var symbolCodes = map[string][2]string{
	"Slash": {"/", "?"}, "Equal": {"=", "+"}, "Minus": {"-", "_"}, "BracketLeft": {"[", "{"}, "BracketRight": {"]", "}"},
	"Period": {".", ">"}, "Comma": {",", "<"}, "NumpadDecimal": {".", "."},
	"Space": {" ", " "}, "NumpadAdd": {"+", "+"}, "NumpadSubtract": {"-", "-"}, "NumpadEnter": {"Enter", "Enter"},
}

// Name is the key's meaning, with letters in lower case. A Korean input method
// reports a Hangul letter or "Process", so then the key's place decides.
func (k Key) Name() string {
	if len(k.Key) == 1 {
		return strings.ToLower(k.Key)
	}
	if k.named() {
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

// named reports whether the browser has named the key, as it does "Enter".
func (k Key) named() bool {
	if k.Key == "Process" || k.Key == "Unidentified" {
		return false
	}
	return k.Key != "" && k.Key[0] < utf8.RuneSelf
}

// ToolKeys are the letters that pick the tools.
var ToolKeys = [...]string{Select: "v", Draw: "b", Erase: "e", Line: "l", Fill: "f", Pan: "h"}

var (
	up    = solver.Cell{Row: -1}
	down  = solver.Cell{Row: 1}
	left  = solver.Cell{Col: -1}
	right = solver.Cell{Col: 1}

	arrows = map[string]solver.Cell{"ArrowUp": up, "ArrowDown": down, "ArrowLeft": left, "ArrowRight": right}
)

// leap is how far Page Up, Page Down and Ctrl with an arrow move the cursor.
const leap = 10

// KeyAction returns what a key does outside the text fields, or nil. Some keys
// act only while the board has the focus.
func (e *Editor) KeyAction(k Key, onBoard bool) Action {
	if action := e.TypingKey(k, onBoard); action != nil {
		return action
	}
	if action := e.shortcut(k); action != nil {
		return action
	}
	if onBoard {
		return e.boardKey(k)
	}
	return nil
}

// TypingKey returns what a key does to the number being typed on the board, or
// nil. Once a number has begun every character is part of it, so that 1.5 or
// 1e3 is refused whole, and none of it is taken for a shortcut.
func (e *Editor) TypingKey(k Key, onBoard bool) Action {
	name := k.Name()
	noNumbers := e.Play != nil || e.supposing() && hasTiles(e.Board)
	if k.Ctrl || k.Alt || noNumbers {
		return nil
	}
	begun := e.Typing() && !e.entry.blank()
	// Digits reach a selected cell or the brush even after a click on the toolbar.
	awaited := e.CursorShown || e.TypesBrush()
	switch {
	case begun && (name == "Enter" || name == "Tab" || name == " "):
		return MoveOn(onwards(k))
	case e.Typing() && name == "Backspace":
		return Backspace
	case e.Typing() && name == "Escape":
		return DropEntry
	case len(name) != 1:
		return nil
	case begun:
		return Type(name)
	case strings.ContainsAny(name, "0123456789.,") && (onBoard || awaited):
		return Type(name)
	case name == "-" && awaited:
		return All(DropEntry, Zoom(1/ZoomStep), Type(name))
	}
	return nil
}

// onwards is the way that Enter, Tab or the space bar moves on.
func onwards(k Key) solver.Cell {
	switch enter := k.Name() == "Enter"; {
	case enter && k.Shift:
		return up
	case enter:
		return down
	case k.Shift && k.Name() == "Tab":
		return left
	}
	return right
}

// UndoKey returns Undo or Redo for their keys, or nil.
func UndoKey(k Key) Action {
	switch name := k.Name(); {
	case !k.Ctrl || k.Alt:
		return nil
	case name == "y", name == "z" && k.Shift:
		return Redo
	case name == "z":
		return Undo
	}
	return nil
}

// shortcut returns what a key does wherever the focus is, or nil.
func (e *Editor) shortcut(k Key) Action {
	name := k.Name()
	switch {
	case k.Alt:
		return nil
	case UndoKey(k) != nil:
		return UndoKey(k)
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
	zoomIn := All(FinishEntry, Zoom(ZoomStep)) // a minus that zoomed out was no sign
	return map[string]Action{
		"+": zoomIn, "=": zoomIn, "-": Zoom(1 / ZoomStep), "z": Fit,
		"[": Advance(-1), "]": Advance(1), "p": TogglePlaying,
	}[name]
}

// boardKey returns what a key does while the board has the focus, or nil.
func (e *Editor) boardKey(k Key) Action {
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
	case name == "Enter" || name == " ":
		if e.supposing() || e.Tool == Select && !hasTiles(e.Board) {
			return MoveOn(onwards(k))
		}
		return ApplyTool
	case name == "Backspace" && e.TypesBrush():
		return Backspace
	case editingKey(name) != nil && !e.supposing():
		return editingKey(name)
	}
	return map[string]Action{
		"Home": MoveCursor(solver.Cell{Col: -solver.MaxSide}, k.Shift), "End": MoveCursor(solver.Cell{Col: solver.MaxSide}, k.Shift),
		"PageUp": MoveCursor(solver.Cell{Row: -leap}, k.Shift), "PageDown": MoveCursor(solver.Cell{Row: leap}, k.Shift),
	}[name]
}

func editingKey(name string) Action {
	return map[string]Action{"Backspace": EraseSelection, "Delete": EraseSelection, "s": PlaceMarker(Start), "g": PlaceMarker(Goal)}[name]
}

func (e *Editor) arrowKey(k Key, by solver.Cell) Action {
	switch {
	case e.Attempting() && len(e.Play.Route) > 0 && e.arrowsPlay():
		return PlayToward(by)
	case k.Alt:
		return Nudge(by)
	case k.Ctrl:
		by = solver.Cell{Row: by.Row * leap, Col: by.Col * leap}
	}
	return MoveCursor(by, k.Shift)
}
