//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
)

func keyOf(e js.Value) editor.Key {
	return editor.Key{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Ctrl:  e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
		Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
	}
}

func (s *session) onKey(e js.Value) {
	if inTextField(e) {
		return
	}
	if s.handleKey(keyOf(e), e.Get("target")) {
		e.Call("preventDefault")
		s.settle()
	}
}

func (s *session) handleKey(key editor.Key, target js.Value) bool {
	name, plain := key.Name(), !key.Ctrl && !key.Alt
	switch {
	case plain && moveAmongTabs(target, name):
	case s.dialog != nil:
		return false
	case s.menuOpen && name == "Escape":
		s.closeMenu()
	case plain && !s.Embed && s.dialogKeys()[name] != nil:
		s.dialogKeys()[name]()
	default:
		return s.editorKey(key, target)
	}
	return true
}

func (s *session) dialogKeys() map[string]func() {
	return map[string]func(){"?": s.openHelp, "j": s.openGoTo, "i": func() { s.openImport("", "") }}
}

func (s *session) editorKey(key editor.Key, target js.Value) bool {
	name := key.Name()
	digit := len(name) == 1 && name >= "0" && name <= "9"
	// Digits reach a selected cell even after a click on the toolbar.
	// With the focus nowhere, as after opening a link, a challenge takes the keys.
	onBoard := target.Equal(s.canvas.element) || s.Play != nil && target.Equal(document.Get("body"))
	action := s.Shortcut(key)
	if action == nil && (onBoard || digit && s.CursorShown) {
		action = s.BoardKey(key)
	}
	if action == nil {
		return false
	}
	if digit || name == "Home" || name == "End" {
		s.canvas.focus()
	}
	s.Do(action)
	return true
}

// moveAmongTabs gives every tab list its arrow keys.
func moveAmongTabs(target js.Value, name string) bool {
	sibling, arrow := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[name]
	if !arrow || target.Get("role").String() != "tab" {
		return false
	}
	if next := target.Get(sibling); next.Truthy() {
		next.Call("focus")
		next.Call("click")
	}
	return true
}
