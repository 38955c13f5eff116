package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func inputFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestInputEncodings(t *testing.T) {
	for name, content := range map[string]string{
		"UTF-8":  "입력 1",
		"BOM":    "\uFEFF입력 1",
		"UTF-16": "\xff\xfe\x85\xc7\x25\xb8 \x001\x00",
		"CP949":  "\xc0\xd4\xb7\xc2 1",
	} {
		if got, err := readText(&cobra.Command{}, inputFile(t, content)); got != "입력 1" {
			t.Errorf("%s: read %q, %v", name, got, err)
		}
	}
	for _, content := range []string{"1 \xff 2", "PK\x03\x04\x00\x00\x00\x00"} {
		if got, err := readText(&cobra.Command{}, inputFile(t, content)); err == nil {
			t.Errorf("%q was read as %q", content, got)
		}
	}
}

func TestLargeFileIsRefused(t *testing.T) {
	path := inputFile(t, "")
	if err := os.Truncate(path, solver.MaxText+1); err != nil {
		t.Fatal(err)
	}
	if _, err := readText(&cobra.Command{}, path); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestEndlessStreamIsRefused(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = r.Close(), w.Close() })
	go func() {
		for chunk := make([]byte, 1<<20); ; {
			if _, err := w.Write(chunk); err != nil {
				return
			}
		}
	}()
	if _, err := readCapped(r); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestShortLinksCannotFillMemory(t *testing.T) {
	p := solver.Puzzles()[0]
	b, err := solver.NewBoard(p, solver.MaxSide, solver.MaxSide)
	if err != nil {
		t.Fatal(err)
	}
	_, err = parseStates(&cobra.Command{}, strings.Repeat(link.Encode(link.State{Board: b})+"\n", 1000), p)
	if err == nil || !strings.Contains(err.Error(), "line 5: the links hold more than") {
		t.Errorf("got %v", err)
	}
}
