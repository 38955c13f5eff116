package hunt

import (
	"github.com/pathpad/pathpad/solver"
)

// pattern is a kind of board. Code that fails only on such boards is told so, which
// helps where it has a fault that is written unlike any known mistake.
type pattern struct {
	fits func(*solver.Board) bool
	says solver.Text
}

var patterns = []pattern{
	{lacksRoute, solver.Text{
		En: "Of the boards tried, it failed only on ones with no route.",
		Ko: "검사한 보드 가운데 길이 없는 보드에서만 틀렸습니다."}},
	{isOblong, solver.Text{
		En: "Of the boards tried, it failed only on ones that are not square: does it mix up rows and columns?",
		Ko: "검사한 보드 가운데 정사각형이 아닌 보드에서만 틀렸습니다. 행과 열을 혼동하지 않았는지 확인하세요."}},
}

func isOblong(b *solver.Board) bool { return b.Rows != b.Cols }

func lacksRoute(b *solver.Board) bool {
	solution, _ := solver.Solve(b) // fails only on an invalid board
	return !solution.Found
}

// A pattern holds once the code has passed so many other boards, and failed so many that fit.
const (
	patternPasses   = 12
	patternFailures = 6
)

// evidence counts the runs of one small board.
type evidence struct{ failed, passed, othersFailed, othersPassed int }

func (p pattern) evidenceIn(runs []*outcome) (e evidence) {
	for _, o := range runs {
		if len(o.input) > 1 || o.input.isLarge() {
			continue
		}
		switch fits, passed := p.fits(o.input[0]), o.verdict == Passed; {
		case fits && passed:
			e.passed++
		case fits:
			e.failed++
		case passed:
			e.othersPassed++
		default:
			e.othersFailed++
		}
	}
	return e
}

// isPossible asks that most boards that fit fail: a rare fault may meet only such boards by chance.
func (e evidence) isPossible() bool { return e.othersFailed == 0 && e.failed > e.passed }

func (e evidence) isEnough() bool {
	return e.isPossible() && e.failed >= patternFailures && e.othersPassed >= patternPasses
}

// findPattern returns what can be said of all the code's failures, if anything. It runs
// random boards for as long as a pattern is possible but not proved.
func findPattern(r *runner, f *finder) (says solver.Text, found bool) {
	const mostBoards = 200
	for _, p := range patterns {
		for in := range f.random(mostBoards, smallSide) {
			e := p.evidenceIn(r.history)
			if e.isEnough() {
				return p.says, true
			}
			isWanted := e.othersPassed < patternPasses
			if p.fits(in[0]) {
				isWanted = e.failed < patternFailures
			}
			if !e.isPossible() || isWanted && r.run(in) == nil {
				break
			}
		}
	}
	return solver.Text{}, false
}
