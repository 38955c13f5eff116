//go:build js && wasm

package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
)

// node is the one element type that the page uses. Each of go-app's typed
// elements would add its own hundred methods to the wasm.
type node = app.HTMLElem

// el makes an element from "tag.class.class".
func el(spec string, children ...app.UI) node {
	tag, classes, _ := strings.Cut(spec, ".")
	return app.Elem(tag).Attr("class", strings.ReplaceAll(classes, ".", " ")).Body(children...)
}

// words makes an element that holds only text.
func words(spec, content string) node { return el(spec, app.Text(content)) }

// when leaves an empty text in place of what is not shown. go-app matches
// children by position, so the ones after it keep their elements.
func when(shown bool, content app.UI) app.UI {
	if !shown {
		return app.Text("")
	}
	return content
}

func section(title string, children ...app.UI) node {
	return el("section.group", append([]app.UI{words("h2", title)}, children...)...)
}

// outLink opens in a new tab, which also keeps go-app from taking the click.
func outLink(spec, url, label string) node {
	return el(spec, words("span", label), icon("external")).Attr("href", url).Attr("target", "_blank").Attr("rel", "noopener")
}

// on attaches a handler by name. go-app would keep the first closure that it
// saw, so the newest is looked up when the event comes.
func (s *session) on(n node, event, id string, handle func(app.Event)) node {
	key := event + ":" + id
	s.handlers[key] = handle
	return n.Attr("data-id", id).On(event, func(_ app.Context, e app.Event) {
		s.handlers[key](e)
		s.render()
	}, app.EventScope(key))
}

func (s *session) clickable(n node, id string, click func()) node {
	return s.on(n.Attr("type", "button"), "click", id, func(app.Event) { click() })
}

// button has a label, and an icon if one is named.
func (s *session) button(id, iconName, label string, click func()) node {
	return s.clickable(el("button.button", when(iconName != "", icon(iconName)), words("span", label)), id, click)
}

func primary(button node) node { return button.Attr("class", "primary") }

func (s *session) iconButton(id, iconName, label string, click func()) node {
	return s.clickable(el("button.icon-button", icon(iconName)), id, click).Attr("aria-label", label).Attr("title", label)
}

// choice is one of a set of buttons, of which one is pressed.
func (s *session) choice(id, label string, pressed bool, click func()) node {
	return s.clickable(words("button", label), id, click).Attr("aria-pressed", pressed)
}

func (s *session) tabButton(id, label string, selected bool, click func()) node {
	return s.clickable(words("button", label), id, click).Attr("role", "tab").Attr("aria-selected", selected)
}

func valueOf(e app.Event) string { return e.Get("target").Get("value").String() }

func labelled(label string, control app.UI) node {
	return el("label.field", words("span", label), control)
}

func numberInput(low, high int) node {
	return el("input").Attr("type", "number").Attr("inputmode", "numeric").Attr("min", low).Attr("max", high)
}

func wholeNumber(label, typed string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil {
		return 0, text.Fail(t("%s must be a whole number.", "%s에는 정수를 입력하세요.").With(label))
	}
	return n, nil
}

// numberField edits a number of the editor's. A refused one gets an alert, and
// the field goes back to the value that holds.
func (s *session) numberField(id, label string, current func() int, low, high int, set func(int) editor.Action) node {
	return s.on(numberInput(low, high).Attr("value", current()), "change", id, func(e app.Event) {
		if n, err := wholeNumber(label, valueOf(e)); err != nil {
			s.do(editor.Fail(err))
		} else {
			s.do(set(n))
		}
		e.Get("target").Set("value", current())
	})
}

// live also applies a number field's value with every key, while it is valid.
func (s *session) live(field node, id string, low, high int, set func(int) editor.Action) node {
	return s.on(field, "input", id, func(e app.Event) {
		if n, err := strconv.Atoi(valueOf(e)); err == nil && n >= low && n <= high {
			s.do(set(n))
		}
	})
}

// form calls submit on Enter, or on its submit button.
func (s *session) form(spec, id string, submit func(), children ...app.UI) node {
	return s.on(el(spec, children...).Attr("novalidate", true), "submit", id, func(e app.Event) {
		e.PreventDefault()
		submit()
	})
}

func submitButton(label string) node {
	return words("button.button.primary", label).Attr("type", "submit")
}

// fieldValue reads a field that keeps its own text, which spares an input
// method from having its composition overwritten.
func fieldValue(id string) string { return byID(id).Get("value").String() }

func (s *session) fileButton(id, label string, read func(name, content string, err error)) node {
	input := s.on(el("input.offscreen").Attr("type", "file"), "change", id, func(app.Event) {
		target := byID(id)
		readFile(target.Get("files"), func(name, content string, err error) {
			target.Set("value", "") // so that the same file can be chosen again
			read(name, content, err)
			s.settle()
		})
	})
	return el("label.button", icon("file"), words("span", label), input)
}

// codeText is text for reading and copying, which the keyboard can scroll.
func codeText(content string) node {
	const mostShown = 4000
	if len(content) > mostShown {
		content = strings.ToValidUTF8(content[:mostShown], "") + "\n…"
	}
	return words("pre.code", content).Attr("tabindex", 0)
}
