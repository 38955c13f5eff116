package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	cp949 "golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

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

func TestSolutionsKeepTheirWordsInAnyEncoding(t *testing.T) {
	paths, err := filepath.Glob("../../internal/submission/testdata/stamina/right.*")
	if err != nil || len(paths) == 0 {
		t.Fatal("no solutions:", err)
	}
	encodings := map[string]encoding.Encoding{
		"UTF-8":    unicode.UTF8,
		"BOM":      unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"CP949":    cp949.EUCKR,
	}
	for _, path := range paths {
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// The comment has a syllable that CP949 adds to EUC-KR.
		for _, want := range []string{string(code), "// 똠: 입력을 받는다\n" + string(code), strings.ReplaceAll(string(code), "  ", "\u00a0 ")} {
			for name, e := range encodings {
				if name == "CP949" && strings.Contains(want, "\u00a0") {
					continue // it has no no-break space
				}
				saved, err := e.NewEncoder().String(want)
				if err != nil {
					t.Fatal(err)
				}
				got, err := readSource(&cobra.Command{}, inputFile(t, saved))
				if got != want {
					t.Errorf("%s in %s: read %.40q, %v", path, name, got, err)
				}
			}
		}
	}
}

func TestLinkTooLongForThePageIsWarnedOf(t *testing.T) {
	for side, warned := range map[int]bool{100: false, 430: true} {
		b, _ := solver.NewBoard(solver.Lookup("moon"), side, side)
		rng := rand.New(rand.NewPCG(1, 2))
		for i := range b.Cells {
			b.Cells[i] = uint16(1 + rng.IntN(100))
		}
		var stderr strings.Builder
		cmd := &cobra.Command{}
		cmd.SetOut(io.Discard)
		cmd.SetErr(&stderr)
		if err := printLinks(cmd, "", []link.State{{Board: b}}); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(stderr.String(), "too long for the page") != warned {
			t.Errorf("%d×%[1]d: %q", side, &stderr)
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
