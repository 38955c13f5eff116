package wire

import (
	"errors"
	"reflect"
	"testing"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func TestWhatWasUnderstoodCrossesWhole(t *testing.T) {
	for _, content := range []string{
		"import heapq\nsolution([[0,0],[0,0]])", "2 2\n5 8\n3 5\n", "S~~@\n@@~@\n~~~E\n", "[[0,0],\n[0]]", "only words", "#v1.race.QJkL9FYRA.BW3JPJ",
	} {
		sent := intake.Understand(content, solver.Lookup("race"))
		reply, err := ReadReply((&Reply{Understood: &sent}).Append(nil))
		if err != nil {
			t.Fatal(err)
		}
		got := *reply.Understood
		if sent.Refusal != nil {
			if text.Of(got.Refusal) != text.Of(sent.Refusal) || errors.Is(got.Refusal, solver.ErrNoBoard) != errors.Is(sent.Refusal, solver.ErrNoBoard) {
				t.Errorf("%q: refused with %v, want %v", content, got.Refusal, sent.Refusal)
			}
			got.Refusal = sent.Refusal
		}
		if !reflect.DeepEqual(got, sent) {
			t.Errorf("%q:\n got %+v\nwant %+v", content, got, sent)
		}
	}
}
