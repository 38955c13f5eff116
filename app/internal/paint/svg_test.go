package paint_test

import (
	"encoding/xml"
	"errors"
	"image"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// A NaN or an infinity is written as a number of 17 digits.
var unsound = regexp.MustCompile(`\d{12}|NaN|Inf|%!`)

// texts checks that an SVG is well formed and inert, and returns its words.
func texts(t *testing.T, svg string) (words []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return words
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "title", "g", "path", "text", "image"}, token.Name.Local) {
				t.Fatalf("an element %s", token.Name.Local)
			}
			for _, a := range token.Attr {
				if a.Name.Local == "style" || a.Name.Local != "href" && unsound.MatchString(a.Value) {
					t.Fatalf("%s=%.80q", a.Name.Local, a.Value)
				}
			}
		case xml.CharData:
			if s := strings.TrimSpace(string(token)); strings.Contains(s, "%!") {
				t.Fatalf("a badly filled message: %s", s)
			} else if s != "" {
				words = append(words, s)
			}
		}
	}
}

func scene(t *testing.T, st link.State) paint.Scene {
	t.Helper()
	s, err := editor.SceneOf(st)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryPictureIsWellFormed(t *testing.T) {
	sizes := [][2]int{{1, 1}, {3, 1}, {7, 9}, {1, 2000}, {2000, 2}, {30, 30}, {130, 140}}
	if testing.Short() {
		sizes = sizes[:3]
	}
	for _, p := range solver.Puzzles() {
		t.Run(p.ID, func(t *testing.T) {
			for _, size := range sizes {
				b, err := solver.Generate(p, size[0], size[1], solver.Maze, 1)
				if err != nil {
					t.Fatal(err)
				}
				texts(t, paint.Thumbnail(b, paint.Options{}))
				focus := &solver.Cell{Row: b.Rows / 2, Col: b.Cols / 2}
				for i, st := range []link.State{
					{}, {View: link.CostsView}, {View: link.TiesView}, {View: link.StepsView, Step: 5}, {Inspect: true, Focus: focus},
					{WhatIf: true, Brush: 1, Focus: focus}, {Play: true}, {Play: true, GaveUp: true}, {Mistake: solver.Mistakes(p)[0].ID},
				} {
					st.Board = b
					s, o := scene(t, st), paint.Options{Korean: i%2 == 0, Dark: i%3 == 0, Bare: size[0] == 3}
					if len(texts(t, paint.SVG(s, o))) == 0 {
						t.Errorf("view %d of %v has no text", i, size)
					}
					for _, key := range paint.Legend(&s, 60) {
						texts(t, key.SVG(o))
					}
				}
			}
		})
	}
}

func TestATitleStaysText(t *testing.T) {
	for title, want := range map[string]string{`</title><b a="1">&lt;길`: `</title><b a="1">&lt;길`, "a\x00\uffffb]]>%s": "a  b]]>%s"} {
		words := texts(t, paint.SVG(scene(t, link.State{Board: solver.Puzzles()[0].Examples[0].Board(), Title: title}), paint.Options{}))
		if words[0] != want || !slices.Contains(words[1:], want) {
			t.Errorf("%q is not both the name and a line of %q", want, words)
		}
	}
}

func TestPicturesSayWhatTheyShow(t *testing.T) {
	b := solver.Lookup("moon").Examples[0].Board()
	for want, st := range map[string]link.State{"Answer: 29": {}, "77": {}, "Best routes: ": {View: link.TiesView}, "Step 2 of ": {View: link.StepsView, Step: 2}} {
		st.Board = b
		if words := texts(t, paint.SVG(scene(t, st), paint.Options{})); !slices.ContainsFunc(words, func(s string) bool { return strings.HasPrefix(s, want) }) {
			t.Errorf("no %q in %q", want, words)
		}
	}
	if words := texts(t, paint.SVG(scene(t, link.State{Board: b, Play: true}), paint.Options{})); strings.Contains(strings.Join(words, " "), "29") {
		t.Errorf("a challenge gives its answer away: %q", words)
	}
}

// On some of these boards the best route passes some cells at more than their least cost.
func TestOneNumberACellIsAlwaysTheLeast(t *testing.T) {
	for _, example := range solver.Lookup("race").Examples {
		s := scene(t, link.State{Board: example.Board(), View: link.CostsView})
		const cellSize = 30.0 // room for one number
		view := paint.Viewport{Size: cellSize, X: 40, Y: 40, Width: 2000, Height: 2000}
		written := numbers{view: view, at: map[solver.Cell]string{}}
		new(paint.Painter).Draw(written, &s, view, paint.Options{})
		for _, c := range s.Route[1 : len(s.Route)-1] {
			if least, _ := s.Values.Least(c, solver.Finished); written.at[c] != strconv.FormatInt(least, 10) {
				t.Errorf("%s: %v shows %q, and its least cost is %d", example.Name.En, c, written.at[c], least)
			}
		}
		if !slices.ContainsFunc(paint.Legend(&s, cellSize), func(k paint.Key) bool { return k.Name.En == "Least cost to each cell" }) {
			t.Errorf("%s: the legend does not say what the number is", example.Name.En)
		}
	}
}

// numbers is a surface that keeps the text written in each cell.
type numbers struct {
	view paint.Viewport
	at   map[solver.Cell]string
}

func (n numbers) Text(s string, x, y float64, _ paint.Font)            { n.at[n.view.CellAt(x, y)] = s }
func (numbers) Pixels(*image.RGBA, float64, float64, float64, float64) {}
func (numbers) Fill(string, paint.Color)                               {}
func (numbers) Stroke(string, paint.Pen)                               {}
