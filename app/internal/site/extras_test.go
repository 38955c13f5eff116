package site

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestAnExtraKeepsItsAddressAcrossReleases(t *testing.T) {
	packed, err := compress([]byte("python"))
	if err != nil {
		t.Fatal(err)
	}
	release := func(code, editor string) Site {
		return assemble(t, code, Site{extrasFolder + "pyodide.mjs.gz": packed, extrasFolder + "editor.js": []byte(editor)})
	}
	first, second := release("one", "old"), release("two", "new")
	python := extrasFolder + digest([]byte("python"))[:12] + "-pyodide.mjs.gz"
	for name := range first {
		if isExtra(name) && (second[name] != nil) != (name == python) {
			t.Errorf("only %s should be in both releases; see %s", python, name)
		}
	}
	if !bytes.Contains(first[loaderFile], []byte(`"pyodide.mjs":{"path":"`+python+`","size":6}`)) {
		t.Error("the loader does not know the extra's address and inflated size")
	}
	if bytes.Contains(first[workerFile], []byte(python)) || bytes.Contains(first[indexFile], []byte(python)) {
		t.Error("an extra would be fetched before it is needed")
	}
}

func TestASiteWithoutExtrasHasNoUnbundledScript(t *testing.T) {
	s := assemble(t, "one")
	isSource := func(name string) bool { return strings.Contains(name, "editor") || strings.Contains(name, "watch") }
	if s.HasExtras() || slices.ContainsFunc(s.Names(), isSource) {
		t.Errorf("the site has %q", s.Names())
	}
}

func TestTheLockNamesNoRegistry(t *testing.T) {
	lock, err := os.ReadFile("../../../web/package-lock.json")
	if err != nil || bytes.Contains(lock, []byte(`"resolved"`)) {
		t.Errorf("write the lock with npm's --omit-lockfile-registry-resolved: %v", err)
	}
}
