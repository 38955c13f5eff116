package submission

import "testing"

func TestAPipeThatIsHeldOpenIsGivenUp(t *testing.T) {
	t.Parallel()
	var streams pipes
	var output capture
	held, err := streams.into(&output)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = held.Close() }()
	streams.writeEnds = nil // as if a child had it
	if _, err := held.WriteString("900"); err != nil {
		t.Fatal(err)
	}
	streams.close()
	if got := output.text(); got != "900" {
		t.Errorf("got %q", got)
	}
}
