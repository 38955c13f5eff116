package animation

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/raster"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// examples has a board of each problem, and one of custom rules.
func examples() (boards []*solver.Board) {
	for _, p := range solver.Problems() {
		boards = append(boards, p.Examples[0].Board())
	}
	return append(boards, must(solver.WithWords(must(solver.NewBoard(rules.Custom(), 4, 5)), "moves=king turn=3 breaks=1")))
}

func TestEveryStoryKeepsItsSizeAndEndsOnTheAnswer(t *testing.T) {
	fonts := raster.NewFonts()
	for _, b := range examples() {
		solved := must(editor.SceneOf(link.State{Board: b}))
		for _, view := range []link.View{link.RouteView, link.StepsView} {
			story := must(storyOf(link.State{Board: b, View: view}))
			var reel paint.Reel
			for frame := range story.frames {
				reel.Fit(story.scene(frame))
			}
			first := reel.Sheet(story.scene(0))
			for frame := range story.frames {
				scene := story.scene(frame)
				if sheet := reel.Sheet(scene); sheet.Width != first.Width || sheet.Height != first.Height {
					t.Fatalf("%s: frame %d has another size", b.Puzzle.ID, frame)
				}
				for _, caption := range scene.Captions {
					if r, lacking := fonts.Lacking(caption.En); lacking {
						t.Fatalf("%s: the fonts lack the %q of %q", b.Puzzle.ID, r, caption.En)
					}
				}
			}
			opening, last := story.scene(0), story.scene(story.frames-1)
			if len(opening.Route) > 1 || !slices.Equal(last.Captions, solved.Captions) || !slices.Equal(last.Route, solved.Route) {
				t.Errorf("%s, view %d: opens on %v, and ends on %v with %q", b.Puzzle.ID, view, opening.Route, last.Route, last.Captions)
			}
		}
	}
}

// played is what a viewer shows once it has played a GIF through.
func played(film *gif.GIF) *image.RGBA {
	screen := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return screen
}

func TestPlayingAGIFGivesItsLastScene(t *testing.T) {
	b := must(solver.NewBoard(solver.Puzzles()[0], 3, 3))
	for view, o := range map[link.View]paint.Options{link.RouteView: {}, link.StepsView: {Dark: true}} {
		st, screen, progress := link.State{Board: b, View: view}, raster.New(raster.NewFonts()), 0.0
		file := must(GIF(st, o, screen, func(fraction float64) { progress = fraction }))
		film := must(gif.DecodeAll(bytes.NewReader(file)))
		if len(film.Image) < 5 || len(file) > 2_000_000 || progress != 1 {
			t.Errorf("view %d: %d frames in %d bytes, and progress ends at %g", view, len(film.Image), len(file), progress)
		}
		got, want := played(film), screen.Picture()
		for i := 0; i < len(want.Pix); i += 4 {
			const visible = 9 * 32 * 32
			if got.Pix[i+3] != 0xff || distance(rgbOf(got.Pix[i:]), rgbOf(want.Pix[i:])) > visible {
				t.Fatalf("view %d: pixel %d is %v, not %v", view, i/4, got.Pix[i:i+4], want.Pix[i:i+4])
			}
		}
	}
}

func TestATextThatTheFontsLackIsLeftOutWhole(t *testing.T) {
	st := link.State{Board: must(solver.NewBoard(solver.Puzzles()[0], 2, 2)), Title: "No. 1 반례"}
	screen := raster.New(raster.NewFonts())
	must(GIF(st, paint.Options{}, screen, func(float64) {}))
	if !slices.Equal(screen.LeftOut, []string{st.Title}) {
		t.Errorf("left out: %q", screen.LeftOut)
	}
}

func TestRefusals(t *testing.T) {
	p := solver.Puzzles()[0]
	blocked := must(solver.NewBoard(p, 2, 2))
	blocked.Cells[1], blocked.Cells[2] = 1, 1
	for cause, st := range map[string]link.State{
		"give away its answer": {Board: p.Examples[0].Board(), Play: true},
		"has no route":         {Board: blocked},
		"up to 250,000 cells":  {Board: must(solver.NewBoard(p, 501, 500))},
	} {
		if _, err := storyOf(st); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
