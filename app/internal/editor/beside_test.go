package editor

import (
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func besideRig(t *testing.T, problem, id string) rig {
	t.Helper()
	m, _ := FindMistake(solver.Lookup(problem), id)
	r := rigOn(t, m.Example())
	r.do(All(OpenMistake(m), StepBeside), Finish)
	return r
}

func TestTheStepperDrivesBothSearches(t *testing.T) {
	r := besideRig(t, "race", "one-cost")
	same(t, "the full search", r.Table() == nil && !r.Busy(), true)
	r.do(Advance(1), Advance(1), Advance(-1))
	same(t, "the step", r.Step, 1)
	same(t, "the sentence", r.Beside().Sentence.En, "Each search takes (0, 0) with 0.")
	r.do(TogglePlaying, Tick(time.Second))
	same(t, "the step", r.Step, 1+r.Speed)
	r.do(Tick(time.Hour))
	same(t, "the end", []any{r.Step, r.Playing}, []any{r.Steps(), false})
	same(t, "the outputs", []string{r.Beside().Wrong.Output, r.Beside().Right.Output}, []string{r.Mistake.Wrong.Output, r.Solution.Answer})
	r.do(StopBeside)
	same(t, "after stopping", []any{r.Beside() == nil, r.Lens, r.Mistake.ID}, []any{true, RouteLens, "one-cost"})
}

func TestThePartingMarksWhatDiffers(t *testing.T) {
	r := besideRig(t, "keys", "forgets-keys")
	r.do(JumpToParting)
	wrong, right := r.Beside().Wrong, r.Beside().Right
	same(t, "the wrong line", wrong.Code[wrong.Line], CodeLine{"    if not seen[cell]:", true})
	same(t, "the right line", right.Code[right.Line], CodeLine{"    if not seen[cell][keys]:", true})
	same(t, "a shared line", wrong.Code[0], CodeLine{"push(start)", false})
	same(t, "the wrong queue", wrong.Queued, 0)
	same(t, "the right queue", right.Queue, []Waiting{{"(2, 1)a", "5", true}})
}

func TestALinkOpensOnTheVeryMoment(t *testing.T) {
	for _, embed := range []bool{false, true} {
		r := besideRig(t, "race", "one-cost")
		r.do(SetEmbed(embed), JumpToDecisive)
		same(t, "the step", r.Step, r.Beside().Decisive)
		st, err := link.Decode(link.Encode(r.State()))
		same(t, "the link", []any{err, st.Embed, st.View, st.Step}, []any{nil, embed, link.StepsView, r.Step})
		other := newRig(t, "moon", "1 2/3 4")
		other.do(Open(Source{State: st}))
		same(t, "the moment", other.Beside(), r.Beside())
	}
}

func TestSearchesThatNeverPartSaySo(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4")
	r.do(ShowMistake("repeats", ""), StepBeside, Seek(2), JumpToParting)
	same(t, "the parting", []int{r.Beside().Parting, r.Step}, []int{-1, 2})
	same(t, "the notice", r.Notice.En, "On this board the two searches never part.")
}

func TestEditsAreFollowedUpToTheLimit(t *testing.T) {
	r := besideRig(t, "maze", "start-unpaid")
	r.do(Seek(r.Steps()), Resize(2, 2), Seek(1000))
	same(t, "the output", r.Beside().Right.Output, r.Solution.Answer)
	r.do(Resize(41, 40), Finish)
	same(t, "past the limit", []any{r.Beside() == nil, r.CanStepBeside(), r.Lens}, []any{true, false, RouteLens})
	same(t, "the notice", r.Notice.Text, r.WhyNotBeside())
	r.Do(StepBeside)
	same(t, "the alert names the limit", strings.Contains(r.Alert.En, "1,600 cells"), true)
}

func TestATapOnTheSearchesBuildsNoWall(t *testing.T) {
	r := besideRig(t, "race", "one-cost")
	before := picture(r.Board)
	r.drag(at(3, 3))
	r.shows(before)
	r.do(StopBeside)
	same(t, "the tool afterwards", r.Tool, Draw)
}
