package worksheet

import (
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const raceAnswer = ">3800<"

func example(id string) *solver.Board { return solver.Lookup(id).Examples[0].Board() }

func editing(actions ...editor.Action) *editor.Editor {
	e := editor.New(solver.Lookup("race"), nil)
	e.Do(editor.All(actions...))
	return e
}

func TestOnlyASolvedSheetHasTheAnswerAndTheRoute(t *testing.T) {
	blank := HTML(editing(), Blank, false)
	if strings.Contains(blank, raceAnswer) || !strings.Contains(blank, `class="blank">Least cost`) {
		t.Errorf("the blank sheet: %s", blank)
	}
	for _, kind := range []Kind{Solved, AsShown} {
		sheet := HTML(editing(), kind, false)
		if !strings.Contains(sheet, raceAnswer) || strings.Count(sheet, "<path") <= strings.Count(blank, "<path") {
			t.Errorf("sheet %d lacks the answer or the route: %s", kind, sheet)
		}
	}
	if HTML(editing(editor.StartPlay), AsShown, false) != blank {
		t.Error("a challenge is not printed blank")
	}
}

func TestASetHasAPageForEachBoard(t *testing.T) {
	members := []link.Member{{Board: example("moon"), Title: `<img src="x">`}, {Board: example("keys")}}
	sheet := HTML(editing(editor.PlaySet("", members)), Solved, true)
	if strings.Count(sheet, "<section>") != 2 || !strings.Contains(sheet, "달이 차오른다") {
		t.Errorf("not a page for each: %s", sheet)
	}
	if strings.Contains(sheet, "<img") || !strings.Contains(sheet, "&lt;img") {
		t.Errorf("the title is not text: %s", sheet)
	}
}
