package site

import (
	"slices"
	"strings"
	"testing"
)

// Importing one of these runs initialisers that the linker must keep, whatever is called.
func TestThePageImportsNoHeavyPackage(t *testing.T) {
	heavy := []string{"html", "image/png", "image/gif", "image/jpeg", "net", "crypto", "math/big", "text/template", "encoding/json"}
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	overlay, err := slimOverlay(t.Context(), root, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	const format = `{{.ImportPath}} {{join .Imports " "}}`
	listed, err := Go(t.Context(), root, WasmEnv, "list", "-buildvcs=false", "-overlay", overlay, "-deps", "-f", format, programs["app.wasm"])
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(listed) {
		names := strings.Fields(line)
		for _, imported := range names[1:] {
			if slices.Contains(heavy, imported) {
				t.Errorf("%s imports %s, which adds tens of kilobytes to the first load", names[0], imported)
			}
		}
	}
}

func TestTheCommandLineDoesWithoutMarkdown(t *testing.T) {
	listed, err := Go(t.Context(), ".", nil, "list", "-buildvcs=false", "-deps", modulePath+"/app/cmd/pathpad")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(listed, "goldmark") {
		t.Error("pathpad links goldmark, whose initialisers delay every command")
	}
}
