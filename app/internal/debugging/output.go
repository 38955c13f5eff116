package debugging

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// isSmall reports whether every wrong solver can run on a board in the main thread.
// The largest boards of the smallest judge are.
func isSmall(b *solver.Board) bool {
	const mostCells, mostStates = 625, 2500
	return len(b.Cells) <= mostCells && len(b.Cells)*solver.LanesOf(b).Len() <= mostStates
}

// Diagnose is solver.Diagnose in a worker. It answers later, with the mistakes' IDs.
type Diagnose func(b *solver.Board, printed string, done func(ids []string, err error))

// Output is "My output": it names the known mistakes that print what the
// visitor's code printed.
type Output struct {
	editor   *editor.Editor
	diagnose Diagnose
	answered func()

	typed   map[*solver.Puzzle]question
	waiting bool
	last    reply
}

// question is an output, and the board that it was printed on.
type question struct {
	printed  string
	revision int
}

type reply struct {
	question
	ids []string
	err error
}

// Finding is what can be said of an output.
type Finding struct {
	Kind FindingKind
	// Value is the output as the judge would have it written. Misprinted is true
	// if it was written otherwise.
	Value      string
	Misprinted bool
	// Mistakes holds the IDs of those that print Printed.
	Mistakes []string
	Printed  string
	Err      error
}

// FindingKind sorts findings.
type FindingKind int

// The kinds of finding.
const (
	NothingTyped FindingKind = iota
	// OtherBoard is an output that was given before the board changed.
	OtherBoard
	Pending
	RightValue
	KnownMistakes
	UnknownMistake
	Failed
)

// NewOutput returns an Output that calls answered when the worker has replied.
func NewOutput(e *editor.Editor, diagnose Diagnose, answered func()) *Output {
	return &Output{editor: e, diagnose: diagnose, answered: answered, typed: map[*solver.Puzzle]question{}}
}

// Typed is the output given for the puzzle on show.
func (o *Output) Typed() string { return o.question().printed }

func (o *Output) question() question { return o.typed[rules.Tab(o.editor.Board.Puzzle)] }

// Type takes another output. A mistake that was explaining the last one goes.
func (o *Output) Type(typed string) editor.Action {
	return func(e *editor.Editor) error {
		o.typed[rules.Tab(e.Board.Puzzle)] = question{typed, e.Revision}
		if e.Mistake != nil && e.Mistake.Printed != "" {
			return editor.HideMistake(e)
		}
		return nil
	}
}

// Finding judges the output against the board as it is now.
func (o *Output) Finding() Finding {
	typed := strings.TrimSpace(o.Typed())
	_, known := o.editor.Answer()
	if typed == "" {
		return Finding{}
	}
	if o.question().revision != o.editor.Revision {
		return Finding{Kind: OtherBoard, Printed: typed}
	}
	if !known {
		return Finding{Kind: Pending}
	}
	p, right := o.editor.Board.Puzzle, o.editor.Solution.Answer
	typed = asFirstCase(typed, p)
	value := asJudgeWrites(typed, p, right)
	finding := Finding{Value: p.InCase(value, o.editor.CaseNumber()), Misprinted: value != typed, Printed: value}
	if typed == right {
		finding.Kind = RightValue
		return finding
	}
	if value == right {
		finding.Printed = typed // some known mistakes are ones of format
	}
	r, ready := o.ask(question{finding.Printed, o.editor.Revision})
	finding.Mistakes, finding.Err = r.ids, r.err
	switch {
	case !ready:
		return Finding{Kind: Pending}
	case r.err != nil:
		finding.Kind = Failed
	case value == right:
		finding.Kind = RightValue
	case len(r.ids) > 0:
		finding.Kind = KnownMistakes
	default:
		finding.Kind = UnknownMistake
	}
	return finding
}

// ask keeps one question out at a time, and none during a drag.
func (o *Output) ask(q question) (r reply, ready bool) {
	board := o.editor.Board
	switch {
	case o.last.question == q, o.waiting, o.editor.Dragging():
	case isSmall(board):
		o.last = reply{question: q}
		for _, m := range solver.Diagnose(board, q.printed) {
			o.last.ids = append(o.last.ids, m.ID)
		}
	default:
		o.waiting = true
		o.diagnose(board, q.printed, func(ids []string, err error) {
			o.last, o.waiting = reply{q, ids, err}, false
			o.answered()
		})
	}
	return o.last, o.last.question == q
}
