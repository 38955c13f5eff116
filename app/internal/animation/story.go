package animation

import (
	"math"
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// The largest board that is animated, and the most states of its search.
const (
	mostCells  = 250_000
	mostStates = 3_000_000
)

const (
	mostFrames = 100
	// A route takes about so long to grow, and a search to run.
	routeTime  = 4 * time.Second
	searchTime = 8 * time.Second
	// A frame shows for a time between these, and the last for longer.
	shortestDelay = 50 * time.Millisecond
	longestDelay  = 600 * time.Millisecond
	finalDelay    = 3 * time.Second
	// readingDelay is the least for which a step's sentence is worth showing.
	readingDelay = 400 * time.Millisecond
)

var t = text.T

// story is the scenes of an animation. The last is the finished picture, with the answer.
type story struct {
	frames int
	// steps is the last step, of which the frames are an even sample.
	steps int
	pace  time.Duration
	// at gives the scene at any step.
	at func(step int) paint.Scene
}

func newStory(steps int, lasting time.Duration) story {
	frames := min(steps+1, mostFrames, int(lasting/shortestDelay))
	return story{frames: frames, steps: steps, pace: min(lasting/time.Duration(frames), longestDelay)}
}

func (s story) scene(frame int) paint.Scene {
	return s.at(frame * s.steps / max(s.frames-1, 1))
}

func (s story) delay(frame int) time.Duration {
	if frame == s.frames-1 {
		return finalDelay
	}
	return s.pace
}

func storyOf(st link.State) (story, error) {
	if err := check(st); err != nil {
		return story{}, err
	}
	board := link.State{Board: st.Board, Title: st.Title, Earlier: st.Earlier, Mistake: st.Mistake, Printed: st.Printed}
	answered, err := editor.SceneOf(board)
	if err != nil {
		return story{}, err
	}
	if st.View == link.StepsView {
		board.View = link.StepsView
		return searchStory(board, answered.Captions), nil
	}
	return routeStory(answered)
}

// check refuses what has no animation, before any solving.
func check(st link.State) error {
	b := st.Board
	if err := b.Check(); err != nil {
		return err
	}
	states := len(b.Cells) * solver.LanesOf(b).Len()
	switch {
	case st.Play:
		return text.Fail(t("a challenge has no GIF, since that would give away its answer", "도전 문제는 답이 드러나므로 GIF로 만들지 않습니다"))
	case len(b.Cells) > mostCells:
		return text.Fail(t("a GIF holds a board of up to %s cells, and this one has %s", "GIF에는 %s칸까지의 보드만 담을 수 있는데, 이 보드는 %s칸입니다").
			With(text.Grouped(mostCells), text.Grouped(uint64(len(b.Cells)))))
	case st.View == link.StepsView && states > mostStates:
		return text.Fail(t("a GIF holds a search of up to %s states, and this one has %s; animate the route instead",
			"GIF에는 상태가 %s개까지인 탐색만 담을 수 있는데, 이 탐색은 %s개입니다. 대신 경로를 GIF로 만들어 보세요").
			With(text.Grouped(mostStates), text.Grouped(uint64(states))))
	}
	return nil
}

// routeStory grows the route of a finished scene, and any mistake's beside it.
func routeStory(final paint.Scene) (story, error) {
	if len(final.Route) == 0 {
		return story{}, text.Fail(t("this board has no route; animate the search instead", "이 보드에는 경로가 없습니다. 대신 탐색을 GIF로 만들어 보세요"))
	}
	b := final.Board
	spent := solver.Walk(b, final.Route).Spent
	s := newStory(max(len(final.Route), len(final.Other))-1, routeTime)
	s.at = func(move int) paint.Scene {
		if move == s.steps {
			return final
		}
		scene := final
		scene.Route, scene.Other = upTo(final.Route, move), upTo(final.Other, move)
		scene.Astray = nil
		soFar := text.Measured(b, spent[len(scene.Route)-1])
		scene.Captions = []solver.Text{t("%s: %d", "%s: %d").With(text.Capital(b.Puzzle.Measure), soFar)}
		return scene
	}
	return s, nil
}

func upTo(route []solver.Cell, move int) []solver.Cell { return route[:min(move+1, len(route))] }

// searchStory shows what the page's stepper does, and ends on the answer's captions.
func searchStory(st link.State, answer []solver.Text) story {
	e := editor.New(st.Board.Puzzle, nil)
	e.Do(editor.Open(editor.Source{State: st}))
	if e.Lens != editor.StepsLens {
		e.Do(editor.UseLens(editor.StepsLens)) // the state's mistake has no steps to show
	}
	e.Do(editor.Finish)
	e.Do(editor.Seek(math.MaxInt32))
	s := newStory(e.Step, searchTime)
	skipsMostSteps := s.steps > 2*s.frames
	s.at = func(step int) paint.Scene {
		e.Do(editor.Seek(step))
		scene := e.Scene()
		if step == s.steps {
			scene.Captions = answer
			return scene
		}
		if s.pace < readingDelay {
			scene.Captions = scene.Captions[:1]
		}
		if skipsMostSteps {
			scene.Focus, scene.Route = nil, nil // they would only flicker
		}
		return scene
	}
	return s
}
