//go:build !js

package corpus

import (
	"fmt"
	"slices"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

const (
	// mostBytes is the longest input that counts as small.
	mostBytes = 400
	// mostSlowCells keeps a hastened timeout to boards on which right code takes no time.
	mostSlowCells = 40 * 40
)

// Grade is how the hunt did on one question about one program.
type Grade struct {
	Question, Answer string
	// Miss is true where the answer falls short, and Fault where it is untrue or breaks a promise.
	Miss, Fault bool
	Detail      string
}

func good(question, answer string) Grade { return Grade{Question: question, Answer: answer} }

func miss(question, answer, detail string) Grade {
	return Grade{Question: question, Answer: answer, Miss: true, Detail: detail}
}

func fault(question, answer, detail string) Grade {
	return Grade{Question: question, Answer: answer, Miss: true, Fault: true, Detail: detail}
}

// Grades answers every question that applies to the result.
func (r Result) Grades() []Grade {
	grades := []Grade{r.gradeVerdict()}
	if r.Mistake == "" || r.Report.Verdict == hunt.Passed {
		return grades
	}
	if !r.hastened && !r.isOfBatch() {
		grades = append(grades, r.gradeName())
	}
	if !r.IsSlow() {
		grades = append(grades, r.gradeCulprit()...)
	}
	return grades
}

func (r Result) gradeVerdict() Grade {
	verdict := r.Report.Verdict
	said := fmt.Sprint(verdict, " ", r.Report.Detail)
	switch {
	case r.Mistake == "" && verdict == hunt.Passed && r.Report.Culprit == nil:
		return good("right programs", "passed")
	case r.Mistake == "":
		return fault("right programs", "failed", said)
	case r.hastened && verdict == hunt.Timeout && len(r.Report.Boards[r.Report.Failing].Cells) > mostSlowCells:
		return fault("slow programs", "called slow only on a large board", said)
	case r.IsSlow() && verdict == hunt.Timeout:
		return good("slow programs", "called slow")
	case r.IsSlow():
		return fault("slow programs", "not called slow", said)
	case verdict == hunt.Passed || verdict == hunt.Timeout:
		return fault("wrong programs", "not caught", said)
	case len(r.Report.Input) > mostBytes:
		return fault("wrong programs", "caught with a long input", fmt.Sprint(len(r.Report.Input), " bytes"))
	}
	return good("wrong programs", "caught within 400 bytes")
}

func (r Result) gradeName() Grade {
	const question = "names"
	named := r.Report.Mistakes
	switch {
	case len(named) == 0:
		return miss(question, "not named", string(r.Report.Verdict))
	case !slices.Contains(named, r.Mistake):
		return fault(question, "named wrongly", fmt.Sprint(named))
	case len(named) > 1:
		return good(question, "named rightly, beside another")
	}
	return good(question, "named rightly")
}

func (r Result) gradeCulprit() []Grade {
	const (
		withTable = "culprits of wrong answers with a table"
		without   = "culprits of crashes, and of code with no table"
	)
	found := r.Report.Culprit
	switch {
	case r.Truth == nil && found == nil:
		return []Grade{good(without, "none")}
	case r.Truth == nil:
		return []Grade{fault(without, "a wrong culprit", found.Says.En)}
	case found == nil:
		return []Grade{miss(withTable, "no culprit", "the truth is "+r.Truth.String())}
	case !r.Truth.allows(found.Cell, found.Line):
		const detail = "%d:%d on line %d (%s); the truth is %v"
		said := fmt.Sprintf(detail, found.Cell.Row, found.Cell.Col, found.Line, found.Says.En, r.Truth)
		return []Grade{fault(withTable, "a wrong culprit", said)}
	}
	right := good(withTable, "the right cell and line")
	if r.isOfBatch() {
		return []Grade{right}
	}
	where := "is not one that the mistake edits"
	if r.isEdited(found.Line) {
		where = "is one that the mistake edits"
	}
	return []Grade{right, good("the line of a right culprit", where)}
}
