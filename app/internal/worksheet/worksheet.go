// Package worksheet lays out the board on show, or its whole set, for paper.
package worksheet

import (
	"cmp"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Kind is what a worksheet gives away.
type Kind int

// The kinds of worksheet.
const (
	// AsShown has the view that is on the screen, or is Blank while a challenge hides the answer.
	AsShown Kind = iota
	Blank
	Solved
)

// exercise is one page. It has no answer where the reader is to fill that in.
type exercise struct {
	scene           paint.Scene
	answer, summary solver.Text
	// number is its place in a set, from 1, and otherwise 0.
	number int
}

// HTML is an element of class "worksheet", with a section for each board.
func HTML(e *editor.Editor, kind Kind, korean bool) string {
	page := writer{korean: korean}
	page.WriteString(`<div class="worksheet">`)
	for _, x := range exercises(e, kind) {
		page.exercise(x)
	}
	page.WriteString(`</div>`)
	return page.String()
}

func exercises(e *editor.Editor, kind Kind) (list []exercise) {
	if kind == AsShown && !e.Hidden() {
		e.Do(editor.Finish)
		return []exercise{answered(e.Scene(), e.Solution)}
	}
	members := []link.Member{{Board: e.Board, Title: e.Title}}
	if set := e.Set(); set != nil {
		members = set.Members
	}
	for i, m := range members {
		x := exercise{scene: paint.Scene{Board: m.Board, Peak: paint.Peak(m.Board), Title: m.Title}}
		if kind == Solved {
			solution, _ := solver.Solve(m.Board) // the editor's boards are valid
			x.scene.Route, x.scene.Reached, x.scene.Blocked = solution.Route, solution.Reached, solution.Blocked
			x = answered(x.scene, &solution)
		}
		if e.Set() != nil {
			x.number = i + 1
		}
		list = append(list, x)
	}
	return list
}

func answered(scene paint.Scene, s *solver.Solution) exercise {
	return exercise{scene: scene, answer: editor.Reply(scene.Board.Puzzle, s), summary: s.Summary}
}

type writer struct {
	strings.Builder
	korean bool
}

func (w *writer) element(tag, class string, content solver.Text) {
	w.WriteString("<" + tag + ` class="` + class + `">` + text.EscapeHTML(text.In(content, w.korean)) + "</" + tag + ">")
}

func (w *writer) exercise(x exercise) {
	b := x.scene.Board
	w.WriteString("<section><header>")
	name := cmp.Or(text.Same(x.scene.Title), b.Puzzle.Name)
	if x.number > 0 {
		name = t("%d. %s", "%d. %s").With(x.number, name)
	}
	w.element("h1", "name", name)
	if x.answer.En == "" {
		w.element("p", "blank", t("Name", "이름"))
	}
	w.WriteString("</header>")
	w.element("p", "task", t("%s %s", "%s %s").With(editor.Task(b.Puzzle), rules.Brief(b)))
	w.WriteString(paint.SVG(x.scene, paint.Options{Korean: w.korean, Bare: true}))
	w.WriteString("<footer>")
	if x.answer.En == "" {
		w.element("p", "blank", editor.Question(b.Puzzle))
	} else {
		w.element("p", "question", editor.Question(b.Puzzle))
		w.element("strong", "big", x.answer)
		w.element("p", "summary", x.summary)
	}
	w.WriteString("</footer></section>")
}
