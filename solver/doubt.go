package solver

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/fit"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/strict"
)

// Doubt is Read's error for a text that has readings with different answers, or
// that looks meant for another problem. It wraps its Question.
type Doubt struct {
	Question *Error
	// Readings holds each way to read the text. There may be only one, to confirm.
	Readings []Reading
	// Labels tells each of the Readings from the others, in a few words.
	Labels []Text
}

// Error gives the question in English.
func (d *Doubt) Error() string { return d.Question.Error() }

// Unwrap returns the Question.
func (d *Doubt) Unwrap() error { return d.Question }

// fitting reads a text for one puzzle, in one of the ways that it allows.
type fitting func(fit.Way) (fit.Result, error)

// settle reads a text in every way that it allows, and returns the one reading
// or a *Doubt. The result is that of the first sound way, or empty.
func settle(read fitting) (Reading, fit.Result, error) {
	plain, plainErr := read(0)
	var doubt Doubt
	var first fit.Result
	forks := plain.Forks
	for way := fit.Way(0); way <= forks; way++ {
		if way&^forks != 0 {
			continue
		}
		result, err := plain, plainErr
		if way != 0 {
			result, err = read(way)
			forks |= result.Forks
		}
		if err != nil || doubt.has(result.Boards) {
			continue
		}
		if doubt.Readings == nil {
			first = result
		}
		doubt.Readings = append(doubt.Readings, fittedReading(result))
		doubt.Labels = append(doubt.Labels, way.Label(result.Forks))
	}
	switch {
	case doubt.Readings == nil:
		return Reading{}, first, plainErr
	case !sameAnswers(doubt.Readings):
		doubt.Question = &Error{Line: first.ForkLine, Cause: puzzle.T(
			"this is ambiguous: it can be read in %d ways, with different answers. Which do you mean?",
			"읽는 방법이 %d가지이고 답이 서로 다릅니다. 어느 쪽인가요?").With(len(doubt.Readings))}
		return Reading{}, first, &doubt
	case first.Question != nil:
		return Reading{}, first, &Doubt{first.Question, doubt.Readings[:1], []Text{doubt.Readings[0].Puzzle.Name}}
	}
	reading := doubt.Readings[0]
	if len(doubt.Readings) > 1 {
		reading.assume(puzzle.T("Assumed, since the answer is the same either way: %s.",
			"어느 쪽이든 답이 같아서 이렇게 가정했습니다: %s.").With(doubt.Labels[0]))
	}
	return reading, first, nil
}

// doubtOwner asks about a reading that may have mistaken or passed over some
// numbers, where the text is exactly the input of a judge that has a use for them.
func doubtOwner(text string, r Reading) error {
	// The three also take numbers whatever their line breaks, and so another judge's head for cells.
	mayMistakeHead := grid.Of(r.Puzzle) == nil && r.Boards[0].Cols > 1
	for _, other := range problems.All {
		hasHead := grid.Of(other).Format.Head != ""
		mayPassOver := len(r.Skipped) > 0 && (hasHead || len(other.Params) > 0)
		atRisk := mayPassOver || hasHead && mayMistakeHead
		if r.Named || !atRisk {
			continue
		}
		boards := strict.Read(text, other)
		if boards != nil && withinLimits(boards[0]) {
			sign := puzzle.T("it is exactly the input of %s", "%s의 입력 형식과 정확히 같습니다").With(other.Name)
			return &Doubt{&Error{Cause: fit.IsItMeant(sign, r.Puzzle)}, []Reading{r}, []Text{r.Puzzle.Name}}
		}
	}
	return nil
}

func (d *Doubt) has(boards []*Board) bool {
	return slices.ContainsFunc(d.Readings, func(r Reading) bool { return slices.EqualFunc(r.Boards, boards, (*Board).Equal) })
}

func sameAnswers(readings []Reading) bool {
	answer := puzzle.LogicOf(readings[0].Puzzle).Answer
	for _, other := range readings[1:] {
		if !slices.EqualFunc(readings[0].Boards, other.Boards, func(a, b *Board) bool { return answer(a) == answer(b) }) {
			return false
		}
	}
	return true
}
