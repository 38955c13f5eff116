//go:build js && wasm

package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/solver"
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

// nothing holds the place of what is not shown. go-app matches children by
// position, so the ones after it keep their elements.
func nothing() app.UI { return app.Text("") }

func when(shown bool, content app.UI) app.UI {
	if !shown {
		return nothing()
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

// on attaches a handler, after which go-app renders the page. go-app would keep
// the first closure that an element had, so each gets a scope of its own.
func on(n node, event, id string, handle func(app.Event)) node {
	scope := app.EventScope(fmt.Sprintf("%p", &handle))
	return n.Attr("data-id", id).On(event, func(ctx app.Context, e app.Event) {
		handle(e)
		pageScreen.handled(ctx)
	}, scope)
}

func clickable(n node, id string, click func()) node {
	return on(n.Attr("type", "button"), "click", id, func(app.Event) { click() })
}

// button has a label, and an icon if one is named.
func button(id, iconName, label string, click func()) node {
	return clickable(el("button.button", when(iconName != "", icon(iconName)), words("span", label)), id, click)
}

func primary(button node) node { return button.Attr("class", "primary") }

func iconButton(id, iconName, label string, click func()) node {
	return clickable(el("button.icon-button", icon(iconName)), id, click).Attr("aria-label", label).Attr("title", label)
}

// choice is one of a set of buttons, of which one is pressed.
func choice(id, label string, pressed bool, click func()) node {
	return clickable(words("button", label), id, click).Attr("aria-pressed", pressed)
}

func tabButton(id, label string, selected bool, click func()) node {
	return clickable(words("button", label), id, click).Attr("role", "tab").Attr("aria-selected", selected)
}

func checkbox(id, label string, checked bool, set func(bool)) node {
	box := el("input").Attr("type", "checkbox").Attr("checked", checked)
	return el("label.check", on(box, "change", id, func(e app.Event) { set(e.Get("target").Get("checked").Bool()) }), words("span", label))
}

func listOption(value, label string) app.UI { return words("option", label).Attr("value", value) }

// dropdown shows the option whose value is chosen, and tells the place of one that is picked.
func dropdown(id, chosen string, pick func(place int), options ...app.UI) node {
	return on(holding(el("select", options...), chosen), "change", id, func(e app.Event) {
		if place := e.Get("target").Get("selectedIndex").Int(); place >= 0 {
			pick(place)
		}
	})
}

// holding has showChoices keep a control at a value. The = is there because go-app drops an empty attribute.
func holding(control node, value string) node { return control.Attr("data-chosen", "="+value) }

// showChoices runs after a render. go-app would leave a refused choice in its list,
// and one row's text in the field of the next.
func showChoices() {
	controls := document.Call("querySelectorAll", "[data-chosen]")
	for i := range controls.Length() {
		control := controls.Index(i)
		chosen := strings.TrimPrefix(control.Get("dataset").Get("chosen").String(), "=")
		isTypedIn := control.Equal(document.Get("activeElement")) && control.Get("tagName").String() != "SELECT"
		if !isTypedIn && control.Get("value").String() != chosen {
			control.Set("value", chosen)
		}
	}
}

func valueOf(e app.Event) string { return e.Get("target").Get("value").String() }

func labelled(label string, control app.UI) node {
	return el("label.field", words("span", label), control)
}

// form calls submit on Enter, or on its submit button.
func form(spec, id string, submit func(), children ...app.UI) node {
	return on(el(spec, children...).Attr("novalidate", true), "submit", id, func(e app.Event) {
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

// codeText is text for reading and copying, which the keyboard can scroll.
func codeText(content string) node {
	const mostShown = 4000
	if len(content) > mostShown {
		content = strings.ToValidUTF8(content[:mostShown], "") + "\n…"
	}
	return words("pre.code", content).Attr("tabindex", 0)
}

func sentences(l Language, spec string, items []solver.Text) node {
	var lines []app.UI
	for _, item := range items {
		lines = append(lines, words("li", l.sentence(item)))
	}
	return el(spec, lines...)
}

func errorBox(l Language, message solver.Text, extra ...app.UI) node {
	return el("div.alert", append([]app.UI{icon("warning"), words("p", l.sentence(message)).Attr("role", "alert")}, extra...)...)
}

func sizeOf(rows, cols int) string { return fmt.Sprintf("%d×%d", rows, cols) }
