package main

import (
	"fmt"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	// working is the phase from a button's click until its result has been shown and kept.
	working = "work"
	// animatedSide is the side of the largest board that has a GIF.
	animatedSide = 500
	// heavyMix has more states to a cell than any problem.
	heavyMix = "moves=king turn=3 straight=2:10 reverse=no breaks=3"

	explainTab = "tab-1"
	playTab    = "tab-2"
)

// errandRows time the buttons that have the most work to do.
func errandRows() []measurement {
	onLargeBoards := func(name, what string, try func(*bench, *solver.Board) task) measurement {
		return measurement{"tasks/" + name, func(b *bench) {
			var trials []namedTask
			for _, p := range solver.Puzzles() {
				trials = append(trials, namedTask{p.ID, try(b, b.boards(shape{p.ID, largeSide}, 1)[0])})
			}
			b.addLongest(fmt.Sprintf("%s, %dx%[2]d", what, largeSide), trials)
		}}
	}
	return []measurement{
		onLargeBoards("hint", "Hint", (*bench).hintTask),
		onLargeBoards("generate", "Random and Maze", (*bench).generateTask),
		onLargeBoards("table", "copying the table", (*bench).tableTask),
		onLargeBoards("blog", "Share and its image tab", (*bench).blogTask),
		onLargeBoards("text", "the board as text and as a file", (*bench).textTask),
		onLargeBoards("save", "saving to My boards", (*bench).saveTask),
		{"tasks/gif", (*bench).gifTasks},
		{"tasks/challenge", (*bench).challengeTasks},
		{"tasks/opening", (*bench).openingTasks},
	}
}

type namedTask struct {
	name string
	task
}

func (b *bench) addLongest(what string, trials []namedTask) {
	var worst task
	var parts []string
	for _, t := range trials {
		worst = longer(worst, t.task)
		parts = append(parts, fmt.Sprintf("%s %.0f", t.name, t.ms))
	}
	b.add(row{
		what:     "longest task, " + what,
		ours:     fmt.Sprintf("%s (%s)", ms(worst.ms), strings.Join(parts, ", ")),
		baseline: fmt.Sprintf("none; it ran on a CPU for %s", ms(worst.cpuMS)),
		target:   fmt.Sprintf("%d ms", longTaskMS),
		met:      worst.ms <= longTaskMS,
	})
}

func longer(a, b task) task {
	if b.ms > a.ms {
		return b
	}
	return a
}

// buttons presses a page's controls by their data-id.
type buttons struct{ *browser.Page }

func control(id string) string { return `[data-id="` + id + `"]` }

func (p buttons) press(id string) { p.Click(control(id)) }

func (p buttons) await(selector string) { p.Wait(browser.Query(selector)) }

func (p buttons) awaitWords(pattern string) { p.Wait(pattern + ".test(document.body.textContent)") }

// openNew presses a button, and waits until another board has its history entry.
func (p buttons) openNew(id string) {
	p.Run("window.entryBefore = location.hash + JSON.stringify(history.state)")
	p.press(id)
	p.Wait("location.hash + JSON.stringify(history.state) !== entryBefore")
}

// longestWhile opens a state, lets it come to rest, and traces some work on it.
func (b *bench) longestWhile(st link.State, work func(buttons)) task {
	p := b.chrome.Open(b, link.URL(b.siteURL, link.Encode(st)), browser.Options{})
	defer p.Close()
	_, err := chromedp.CallBrowser(p.Ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: b.work, BrowserContextID: chromedp.FromContext(p.Ctx).BrowserContextID,
	})
	b.check(err)
	p.Live()
	if !st.Play {
		gestures{page: p}.awaitSearch()
	}
	time.Sleep(afterRelease)
	longest, ok := b.traceTasks(p, func() {
		markPhase(p, working)
		work(buttons{p})
		time.Sleep(afterRelease)
	})[working]
	if !ok {
		b.Fatalf("bench: the trace has no task in the phase %q", working)
	}
	return longest
}

func (b *bench) hintTask(board *solver.Board) task {
	return b.longestWhile(link.State{Board: board, Play: true}, func(p buttons) {
		p.press("hint")
		p.awaitWords(`/(Try|again from) row \d/`)
	})
}

func (b *bench) generateTask(board *solver.Board) task {
	return b.longestWhile(link.State{Board: board}, func(p buttons) {
		for _, style := range []string{"random", "maze"} {
			p.openNew(style)
			p.Answer()
		}
	})
}

// tableTask takes one layer, which goes to the clipboard, and all of them, which may be saved instead.
func (b *bench) tableTask(board *solver.Board) (longest task) {
	for layer, news := range []string{`/Copied the table|too large to copy/`, `/Copied the table/`} {
		longest = longer(longest, b.longestWhile(link.State{Board: board, View: link.CostsView, Layer: layer}, func(p buttons) {
			p.press(explainTab)
			p.press("copy-table")
			p.awaitWords(news)
		}))
	}
	return longest
}

func (b *bench) blogTask(board *solver.Board) task {
	return b.longestWhile(link.State{Board: board}, func(p buttons) {
		p.press("share")
		p.press("share-blog")
		p.await(".picture img")
		p.press("png")
		p.press("svg")
		p.press("copy-image")
		p.awaitWords(`/Image copied/`)
		p.press("as-challenge")
		p.awaitWords(`/A challenge has no GIF/`)
		p.await(".picture img")
	})
}

func (b *bench) textTask(board *solver.Board) task {
	return b.longestWhile(link.State{Board: board}, func(p buttons) {
		p.press("copy-judge")
		p.awaitWords(`/Copied as test input/`)
		p.press("share")
		p.press("board-file")
		p.press("share-text")
		for _, form := range []solver.Form{solver.Python, solver.File} {
			p.press("form-" + string(form))
			p.press("download-export")
		}
	})
}

func (b *bench) saveTask(board *solver.Board) task {
	return b.longestWhile(link.State{Board: board}, func(p buttons) {
		p.press("library")
		p.Click(control("save-form") + " [type=submit]")
		p.awaitWords(`/Saved “/`)
	})
}

func (b *bench) gifTasks() {
	s := shape{solver.Puzzles()[0].ID, animatedSide}
	st := link.State{Board: b.boards(s, 1)[0]}
	var trials []namedTask
	for _, motion := range []string{"route", "search"} {
		trials = append(trials, namedTask{motion, b.longestWhile(st, func(p buttons) {
			p.press("share")
			p.press("share-blog")
			p.press("gif-" + motion)
			p.press("gif")
		})})
	}
	b.addLongest(fmt.Sprintf("making a GIF, %v", s), trials)
}

func (b *bench) challengeTasks() {
	hardest := func(board *solver.Board) task {
		return b.longestWhile(link.State{Board: board}, func(p buttons) {
			p.press(playTab)
			p.openNew("level-2")
			p.await(control("hint"))
		})
	}
	var slowest namedTask
	for _, p := range solver.Problems() {
		if t := hardest(p.Examples[0].Board()); t.ms > slowest.ms {
			slowest = namedTask{p.ID, t}
		}
	}
	blank, err := solver.NewBoard(solver.Lookup("custom"), 5, 5)
	b.check(err)
	mixed, err := solver.WithWords(blank, heavyMix)
	b.check(err)
	b.addLongest("a hard challenge of each problem", []namedTask{slowest, {"custom rules", hardest(mixed)}})
}

// openingTasks are those of the parts that are made on first need.
func (b *bench) openingTasks() {
	st := link.State{Board: solver.Puzzles()[0].Examples[0].Board()}
	open := func(button, sign string) task {
		return b.longestWhile(st, func(p buttons) {
			p.press(button)
			p.await(sign)
		})
	}
	b.addLongest("first opening the picker or the code editor", []namedTask{
		{"picker", open("picker", ".problems li:last-child svg")},
		{"editor", open("test-code", ".cm-content")},
	})
}
