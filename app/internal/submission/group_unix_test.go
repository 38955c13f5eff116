//go:build unix

package submission

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// A child holds a named pipe open, so the pipe ends when the child does.
func TestNoChildOutlivesItsRun(t *testing.T) {
	for name, then := range map[string]string{"the program exits": "exit", "the run is cancelled": "wait"} {
		t.Run(name, func(t *testing.T) {
			fifo := filepath.Join(t.TempDir(), "fifo")
			if err := syscall.Mkfifo(fifo, 0o600); err != nil {
				t.Fatal(err)
			}
			s, err := Command([]string{"sh", "-c", `exec 3>"$0"; sleep 120 & echo started >&3; ` + then, fifo})
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = s.Close() }()
			s.Timeout = ample
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ended := make(chan error, 1)
			go func() {
				pipe, err := os.Open(fifo)
				if err == nil {
					defer func() { _ = pipe.Close() }()
					_, err = pipe.Read(make([]byte, 1))
				}
				if then == "wait" {
					cancel()
				}
				if err == nil {
					_, err = io.Copy(io.Discard, pipe)
				}
				ended <- err
			}()
			if _, err := s.Run(ctx, ""); (err != nil) != (then == "wait") {
				t.Errorf("got %v", err)
			}
			select {
			case err := <-ended:
				if err != nil {
					t.Error(err)
				}
			case <-time.After(time.Minute):
				t.Error("the child is still running")
			}
		})
	}
}
