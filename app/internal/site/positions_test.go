package site

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"
)

// compileTraced builds testdata/traced as the page is built.
func compileTraced(t *testing.T) []byte {
	t.Helper()
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	work := t.TempDir()
	overlay, err := writeOverlay(work, nil)
	if err != nil {
		t.Fatal(err)
	}
	program, err := compile(t.Context(), root, "./app/internal/site/testdata/traced", overlay, filepath.Join(work, "traced.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestPositionsAreLeftOutUnlessAskedFor(t *testing.T) {
	for asked, want := range map[string]bool{"": false, "1": true} {
		t.Setenv(keepPositions, asked)
		program := compileTraced(t)
		for _, position := range []string{"traced/main.go", "main.inlinedHelper"} {
			if got := bytes.Contains(program, []byte(position)); got != want {
				t.Errorf("with %s=%s, the program holds %s: %v. Has Go's function table changed?", keepPositions, asked, position, got)
			}
		}
		if !bytes.Contains(program, []byte("main.fail\x00")) {
			t.Error("a function lost its name")
		}
	}
}

func TestAnUnknownFunctionTableStaysWhole(t *testing.T) {
	t.Setenv(keepPositions, "1")
	program := compileTraced(t)
	header := bytes.Index(program, []byte(tableMagic))
	funcdata := len(program) - len(readFunctionTable(program[header:]).funcdata.bytes)
	for name, memory := range map[string][]byte{
		"another format":      slices.Concat(program[:header], []byte{0xf2}, program[header+1:]),
		"funcdata 8 further":  slices.Insert(slices.Clone(program), funcdata, make([]byte, 8)...),
		"funcdata 16 further": slices.Insert(slices.Clone(program), funcdata, make([]byte, 16)...),
		"no funcdata":         program[:funcdata],
	} {
		if !bytes.Equal(withoutPositions(slices.Clone(memory)), memory) {
			t.Errorf("%s: the memory was changed", name)
		}
	}
}
