package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Beside is a mistaken search and the right one, after one step. It never changes.
type Beside struct {
	// Parting is the first step in which they differ, or -1 if they do the same on this board.
	Parting int
	// Decisive is the step that costs the wrong one its answer: the parting, a later step, or -1 if no one step does.
	Decisive int
	// Sentence says what happens in this step.
	Sentence     solver.Text
	Wrong, Right Side

	step    int
	picture paint.Beside
}

// Side is one of the two searches.
type Side struct {
	// Code has as many lines as the other side's. Line is the current one, or -1.
	Code []CodeLine
	Line int
	// Queue has the first few that wait, the next one first. Queued counts them all.
	QueueName solver.Text
	Queue     []Waiting
	Queued    int
	// Output is empty until it has ended, and stays so if it crashes or runs out of time.
	Output string
}

// CodeLine is a line of pseudocode, indented with spaces. Differs is true if the other side has another there.
type CodeLine struct {
	Text    string
	Differs bool
}

// Waiting is an entry of a queue. Differs is true if the other side's queue has no such entry.
type Waiting struct {
	Name, Value string
	Differs     bool
}

// recording is both searches on one revision of the board, or why there are none.
type recording struct {
	pair    *solver.Pair
	refusal error
	// shown is the step that was last asked for.
	shown *Beside
}

// record runs both searches, the first time that they are needed.
func (d *Doc) record() *recording {
	m := d.Mistake
	if m.recording != nil {
		return m.recording
	}
	m.recording = &recording{}
	if m.Wrong == nil {
		m.recording.refusal = text.Fail(t("This board is too large to run the mistake on.", "보드가 너무 커서 틀린 풀이를 돌려 볼 수 없습니다."))
	} else {
		m.recording.pair, m.recording.refusal = solver.Beside(m.Mistake, d.Board, m.earlier, *m.Wrong, text.Sign)
	}
	return m.recording
}

// IsBeside reports whether the searches are side by side, or will be once the mistake has run.
func (d *Doc) IsBeside() bool { return d.Mistake != nil && d.Lens == StepsLens }

// CanStepBeside reports whether a mistake is on show, and can be stepped on this board.
func (e *Editor) CanStepBeside() bool { return e.hasWrong() && e.record().refusal == nil }

// hasWrong reports whether a mistake is on show, and there is no more to wait for.
func (d *Doc) hasWrong() bool { return d.Mistake != nil && !d.Mistake.Running }

// WhyNotBeside says why the mistake on show cannot be stepped. It is empty if it can, or if there is none.
func (e *Editor) WhyNotBeside() solver.Text {
	if !e.hasWrong() || e.CanStepBeside() {
		return solver.Text{}
	}
	return text.Of(e.record().refusal)
}

// StepBeside steps the mistake on show beside the right search, from their first step.
func StepBeside(e *Editor) error {
	if err := e.pause(); err != nil {
		return err
	}
	// The same action may have opened the board, or the mistake.
	e.revise()
	e.followMistake()
	if e.Mistake == nil {
		return text.Fail(t("Pick a mistake first.", "먼저 실수 항목을 고르세요."))
	}
	if e.hasWrong() && !e.CanStepBeside() {
		return e.record().refusal
	}
	// A tap on the cell that is being explained must not build a wall there.
	e.Lens, e.Step, e.Playing, e.Tool = StepsLens, 0, false, Select
	return nil
}

// StopBeside goes back to the mistake's route.
func StopBeside(e *Editor) error {
	e.stopBeside()
	return nil
}

func (d *Doc) stopBeside() {
	if d.IsBeside() {
		mistake := d.Mistake
		d.useLens(RouteLens)
		d.Mistake = mistake
	}
}

// JumpToParting goes to the step at which the searches part, and first puts them side by side if they are not.
func JumpToParting(e *Editor) error {
	wasBeside, shown := e.IsBeside(), e.Step
	if err := StepBeside(e); err != nil || e.Mistake.Running {
		return err
	}
	if parting := e.record().pair.Parting(); parting >= 0 {
		e.Step = parting
		return nil
	}
	if wasBeside {
		e.Step = shown
	}
	e.tell(t("On this board the two searches never part.", "이 보드에서는 두 탐색이 끝까지 똑같습니다."))
	return nil
}

// JumpToDecisive goes to the step that decides the answer, or to the parting if there is none.
func JumpToDecisive(e *Editor) error {
	if err := JumpToParting(e); err != nil || e.Mistake.Running {
		return err
	}
	e.Step = max(e.Step, e.record().pair.Decisive())
	return nil
}

// followBeside stops the stepping once an edit has taken the board past its limits.
func (e *Editor) followBeside() {
	if e.IsBeside() && e.hasWrong() && !e.CanStepBeside() {
		e.tell(e.WhyNotBeside())
		e.stopBeside()
	}
}

// Beside is both searches at the current step, or nil unless they are side by side.
func (e *Editor) Beside() *Beside {
	if !e.IsBeside() || !e.CanStepBeside() {
		return nil
	}
	r := e.record()
	if r.shown == nil || r.shown.step != e.Step {
		r.shown = besideAt(r.pair, e.Step)
	}
	return r.shown
}

func besideAt(pair *solver.Pair, step int) *Beside {
	moment := pair.At(step)
	return &Beside{
		Parting: pair.Parting(), Decisive: pair.Decisive(), Sentence: moment.Sentence,
		Wrong: sideOf(&moment.Wrong, &moment.Right), Right: sideOf(&moment.Right, &moment.Wrong),
		step:    step,
		picture: paint.Beside{Wrong: &moment.Wrong, Right: &moment.Right, Parts: moment.Parts},
	}
}

func sideOf(own, other *solver.Search) Side {
	side := Side{Line: own.Line, QueueName: own.QueueName, Queued: own.Queued, Output: own.Output}
	for i, line := range own.Code {
		side.Code = append(side.Code, CodeLine{Text: line, Differs: line != other.Code[i]})
	}
	for _, entry := range own.Queue {
		side.Queue = append(side.Queue, Waiting(entry))
	}
	return side
}
