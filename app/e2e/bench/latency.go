package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	frameMS = 1000.0 / 60
	// warmEdits are made on each board before any counts.
	warmEdits = 2
)

// openBoard opens a link to a board for a new visitor, and checks its answer.
func (b *bench) openBoard(st link.State, script string) *browser.Page {
	p := b.chrome.Open(b, link.URL(b.siteURL, link.Encode(st)), browser.Options{Script: script})
	p.Live()
	b.agree("the page", p.Answer(), b.solve(st.Board).Answer)
	return p
}

// useBrush takes the Paint tool, loaded with the puzzle's obstacle.
func useBrush(p *browser.Page, puzzle *solver.Puzzle) {
	p.Press("Ctrl+Home", "b")
	if puzzle.Look != solver.Walls {
		p.Type(strconv.Itoa(obstacle(puzzle)))
		p.Press("Enter")
	}
}

// timing is in milliseconds from an input event's time stamp.
type timing struct {
	Answered float64 `json:"answered"`
	Painted  float64 `json:"painted"`
	Answer   string  `json:"answer"`
}

// timed sends an input after a short pause, whose random length makes inputs
// fall anywhere within a frame.
func timed(p *browser.Page, watch string, send func()) timing {
	p.Run("latency." + watch)
	time.Sleep(50*time.Millisecond + rand.N(time.Second/60))
	send()
	return browser.Eval[timing](p, "latency.result")
}

// editor makes an edit in a page, and times the input that completes it.
type editor func(*browser.Page, edit) timing

func byClick(p *browser.Page, e edit) timing {
	at := p.Cell(e.cell.Row, e.cell.Col)
	p.Hover(at)
	// The press goes alone, as a key does. A move or a release has a frame of its
	// own, which Chromium runs ahead of the task that reads the clock.
	defer p.Up(at)
	return timed(p, `watchEdit("pointerdown")`, func() { p.DownHovered(at) })
}

func byKey(p *browser.Page, e edit) timing {
	p.ClickCell(e.cell.Row, e.cell.Col)
	p.Type(strconv.Itoa(e.value))
	return timed(p, `watchEdit("keydown")`, func() { p.Press("Enter") })
}

// editing is a page on which a board is edited and put back, over and over.
type editing struct {
	*bench
	page   *browser.Page
	board  *solver.Board
	answer string
}

func (b *bench) openEditing(board *solver.Board) editing {
	return editing{b, b.openBoard(link.State{Board: board}, b.source("probes/latency.js")), board, b.solve(board).Answer}
}

// repeat returns the timings of count edits, and of the undo that follows each.
func (s editing) repeat(count int, with editor) (edits, undos []timing) {
	for _, e := range s.edits(s.board, warmEdits+count) {
		done := with(s.page, e)
		s.agree("the edited page", done.Answer, e.answer)
		undone := timed(s.page, `watchEdit("keydown")`, func() { s.page.Press("Ctrl+z") })
		s.agree("the page after an undo", undone.Answer, s.answer)
		edits, undos = append(edits, done), append(undos, undone)
	}
	return edits[warmEdits:], undos[warmEdits:]
}

func answerRows() []measurement {
	return []measurement{{"answer/moon", func(b *bench) { b.timeAnswers(shape{"moon", largeSide}, 25) }}}
}

func (b *bench) timeAnswers(s shape, factor float64) {
	const editsPerBoard = 5
	boards := b.boards(s, groups)
	l := b.openLab()
	defer l.page.Close()
	places := l.load(boards)
	baseline := l.warm("baseline", places[:1])
	answered := map[string][]float64{}
	for i, board := range boards {
		session := b.openEditing(board)
		measure := func(input string, with editor) {
			edits, _ := session.repeat(editsPerBoard, with)
			for _, t := range edits {
				answered[input] = append(answered[input], t.Answered)
			}
		}
		measure("key", byKey)
		useBrush(session.page, board.Puzzle)
		measure("click", byClick)
		session.page.Close()
		baseline.sample(places[i : i+1])
	}
	for _, input := range []string{"key", "click"} {
		b.add(speedRow(fmt.Sprintf("%s to new answer, %v", input, s), median(answered[input]), baseline.median(), factor))
	}
}

func paintRows() (list []measurement) {
	for _, r := range []struct {
		shape
		frames float64
	}{{shape{"race", 25}, 1}, {shape{"moon", 1000}, 2}, {shape{"stamina", 100}, 1}} {
		list = append(list, measurement{"paint/" + r.puzzle, func(b *bench) { b.timePainting(r.shape, r.frames) }})
	}
	return list
}

// editAndUndo times so many edits of a board and their undos, made as its default tool makes them.
func (b *bench) editAndUndo(board *solver.Board, count int) []timing {
	session, with := b.openEditing(board), byKey
	defer session.page.Close()
	if board.Puzzle.Look == solver.Walls {
		with = byClick
	}
	edits, undos := session.repeat(count, with)
	return append(edits, undos...)
}

func (b *bench) timePainting(s shape, frames float64) {
	const editsPerBoard = 10
	var painted, idle []float64
	for _, board := range b.boards(s, groups) {
		for _, action := range b.editAndUndo(board, editsPerBoard) {
			painted = append(painted, action.Painted)
		}
		idle = append(idle, b.timeBlankPage(editsPerBoard)...)
	}
	late := percentile(painted, 95)
	b.add(row{
		what:     fmt.Sprintf("edit to painted route, %v", s),
		ours:     fmt.Sprintf("%s (median %s)", ms(late), ms(median(painted))),
		baseline: ms(percentile(idle, 95)) + " on a blank page",
		target:   ms(frames*frameMS) + " at the 95th percentile",
		met:      late <= frames*frameMS,
	})
}

// timeBlankPage times keys to the end of a frame that has nothing to draw.
func (b *bench) timeBlankPage(count int) (painted []float64) {
	p := b.chrome.Open(b, b.labURL, browser.Options{Script: b.source("probes/latency.js")})
	defer p.Close()
	for range warmEdits + count {
		painted = append(painted, timed(p, `watchIdle("keydown")`, func() { p.Press("Enter") }).Painted)
	}
	return painted[warmEdits:]
}
