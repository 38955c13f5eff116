package submission

import (
	"errors"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestAChildInASessionOfItsOwnDoesNotOutliveItsRun(t *testing.T) {
	// The stray has a child too. Both have started by the time that head has their IDs.
	const script = `(setsid sh -c 'setsid sleep 120 & echo $$ $!; wait' &) | head -n 1`
	s, err := Command([]string{"sh", "-c", script})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	s.Timeout = ample
	run, err := s.Run(t.Context(), "")
	pids := strings.Fields(run.Output)
	if err != nil || len(pids) != 2 {
		t.Fatalf("got %+v, %v", run, err)
	}
	for _, word := range pids {
		pid, _ := strconv.Atoi(word)
		if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
			t.Errorf("process %d is still there: %v", pid, err)
		}
	}
}
