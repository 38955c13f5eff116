package editor

import (
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Job is a board too large to solve within a frame. Whoever takes it must copy
// the board before the next action, and reply with Solved.
type Job struct {
	Board *solver.Board
	// deliver drops a solution that has gone out of date.
	deliver func(solver.Solution)
}

// jobs keeps one job out at a time, so that the newest edit is always next.
type jobs struct {
	running *Job
	// failures counts the jobs that have failed in a row.
	failures int
	// errand goes out beside the jobs, and has a worker of its own.
	errand *awaited
}

// retries is how many times a failed job is sent again, before it is solved on
// the main thread after all.
const retries = 1

// quick reports whether a board is solved within a frame.
func quick(b *solver.Board) bool { return within(b, b.Puzzle.FrameCells) }

// within reports whether a board has at most so many cells, counted as FrameCells does.
func within(b *solver.Board, cells int) bool {
	if len(b.Cells) > cells {
		return false
	}
	return fixedLanes(b) || len(b.Cells)*solver.LanesOf(b).Len() <= cells
}

// solveAgain drops the old answer, and finds the new one if that is quick.
func (e *Editor) solveAgain() {
	e.Solution = nil
	if quick(e.Board) {
		e.solveHere(e.boardJob())
	}
}

func (e *Editor) solveHere(job *Job) {
	solution, err := solver.Solve(job.Board)
	if err != nil {
		panic("the editor made an invalid board: " + err.Error())
	}
	job.deliver(solution)
}

func (e *Editor) boardJob() *Job {
	d, revision := e.Doc, e.Revision
	return &Job{Board: d.Board, deliver: func(s solver.Solution) {
		if d.Revision == revision {
			d.Solution, d.Limits, d.lastRoute = &s, solver.Limits(d.Board, s), s.Route
		}
	}}
}

func (e *Editor) nextJob() *Job {
	if e.Solution == nil {
		return e.boardJob()
	}
	if job := e.guessJob(); job != nil {
		return job
	}
	return e.Batch.job()
}

// Dispatch hands the most urgent job to send, unless one is out already.
func Dispatch(send func(*Job)) Action {
	return func(e *Editor) error {
		if e.jobs.running != nil {
			return nil
		}
		e.jobs.running = e.nextJob()
		if e.jobs.running != nil {
			send(e.jobs.running)
		}
		return nil
	}
}

// Solved takes the reply to the job that is out.
func Solved(s solver.Solution, err error) Action {
	return func(e *Editor) error {
		job := e.jobs.running
		if job == nil {
			return nil
		}
		e.jobs.running = nil
		if err == nil {
			e.jobs.failures = 0
			job.deliver(s)
			return nil
		}
		e.jobs.failures++
		if e.jobs.failures <= retries {
			e.tell(t("The background solver stopped. Starting it again…", "백그라운드 계산이 멈춰서 다시 시작합니다…"))
			return nil
		}
		if next := e.nextJob(); next != nil {
			e.solveHere(next)
		}
		return text.Fail(t("The background solver is not working, so large boards are solved in the page and it may stutter. Cause: %s",
			"백그라운드 계산이 동작하지 않아 큰 보드를 페이지에서 직접 풉니다. 화면이 끊길 수 있습니다. 원인: %s").With(text.Of(err)))
	}
}

// Answer is the judge's output for the board shown. It is not known while the
// board is being solved, or while play hides it.
func (d *Doc) Answer() (answer string, known bool) {
	if d.Solution == nil || d.Hidden() {
		return "", false
	}
	return d.Board.Puzzle.InCase(d.Solution.Answer, len(d.Earlier)+1), true
}

// Headline is a solution's answer for people, without the label that some judges put before it.
func Headline(p *solver.Puzzle, s *solver.Solution) string {
	if s.Found && !p.Budget {
		return strconv.FormatInt(s.Cost, 10)
	}
	return s.Answer
}
