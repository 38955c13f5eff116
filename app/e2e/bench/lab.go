package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
	"github.com/pathpad/pathpad/solver"
)

const (
	// warmUp lets the browser's optimising compilers finish, for both sides.
	warmUp = 500 * time.Millisecond
	// A sample lasts at least this many milliseconds, since the browser's
	// clock ticks in tenths of one.
	sampleMS = 20
)

// buildLab serves a page that holds only the solvers' wasm and the baselines.
func (b *bench) buildLab() {
	b.goTool(site.WasmEnv, "build", "-o", filepath.Join(b.work, "bench.wasm"), "./app/e2e/bench/wasm")
	runtime, err := os.ReadFile(filepath.Join(b.goTool(nil, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"))
	b.check(err)
	b.write("wasm_exec.js", string(runtime))
	page := `<!doctype html><meta charset="utf-8"><script src="wasm_exec.js"></script>`
	for _, script := range []string{"baselines/race.js", "baselines/moon.js", "baselines/stamina.js", "probes/lab.js"} {
		page += "<script>" + b.source(script) + "</script>"
	}
	b.write("index.html", page)
	b.labURL = b.serve(b.work)
}

// write makes a scratch file, and returns its path.
func (b *bench) write(name, content string) string {
	path := filepath.Join(b.work, name)
	b.check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// lab is a fresh tab of that page.
type lab struct {
	*bench
	page *browser.Page
	// answers holds the right answer of each board loaded.
	answers []string
}

func (b *bench) openLab() *lab {
	l := &lab{bench: b, page: b.chrome.Open(b, b.labURL, browser.Options{})}
	l.page.Run("await lab.start()")
	return l
}

// load gives boards to the wasm, and as nested arrays to any baseline. It returns their places.
func (l *lab) load(boards []*solver.Board) (places []int) {
	for _, board := range boards {
		data, err := json.Marshal(map[string]any{
			"puzzle": board.Puzzle.ID, "text": l.judgeInput(board),
			"grid": slices.Collect(slices.Chunk(board.Cells, board.Cols)), "params": board.Params,
			"start": []int{board.Start.Row, board.Start.Col}, "goal": []int{board.Goal.Row, board.Goal.Col},
		})
		l.check(err)
		name := fmt.Sprintf("board-%d.json", len(l.answers))
		l.write(name, string(data))
		places = append(places, browser.Eval[int](l.page, "lab.load("+browser.Quote(name)+")"))
		l.answers = append(l.answers, l.solve(board).Answer)
	}
	return places
}

// time returns the milliseconds of one call, and checks its answers.
func (l *lab) time(call string, places []int, passes int) float64 {
	list := strings.ReplaceAll(fmt.Sprint(places), " ", ",")
	got := browser.Eval[struct {
		MS      float64  `json:"ms"`
		Answers []string `json:"answers"`
	}](l.page, fmt.Sprintf("lab.time(%q, %s, %d)", call, list, passes))
	for i, place := range places {
		if call != "read" {
			l.agree(fmt.Sprintf("%q in the browser", call), got.Answers[i], l.answers[place])
		}
	}
	return got.MS
}

// stopwatch gathers the times of one call.
type stopwatch struct {
	lab     *lab
	call    string
	passes  int
	samples []float64
}

// warm runs a call on some boards until it is warm, and sizes its batches.
func (l *lab) warm(call string, places []int) *stopwatch {
	s := &stopwatch{lab: l, call: call, passes: 1}
	for start, runs := time.Now(), 0; runs < 2 || time.Since(start) < warmUp; runs++ {
		pass := l.time(call, places, s.passes) * float64(len(places))
		s.passes = min(int(math.Ceil(sampleMS/max(pass, 1e-3))), 10*s.passes)
	}
	return s
}

func (s *stopwatch) sample(places []int) {
	s.samples = append(s.samples, s.lab.time(s.call, places, s.passes))
}

func (s *stopwatch) median() float64 { return median(s.samples) }
