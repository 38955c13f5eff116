package site

import (
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
)

const goAppModule = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its HTTP server in the package that holds its components. The
// page never calls it, but importing net/http runs the initialisers of TLS,
// X.509 and big numbers, which the linker must keep: some 480 kB of the download.
// So the page is compiled without it, and a use of what is missing is a compile error.
var (
	serverFiles = []string{"http.go", "wasm.go"}
	serverDecls = []string{`"net/http"`, "LocalDir", "localResourceResolver", "PrefixedLocation", "prefixedResourceResolver", "GitHubPages"}
)

// storageSweep runs as go-app starts. It parses all of localStorage, and deletes
// whatever looks like an expired state of its own. The page keeps no such state,
// and on a shared origin such as github.io the keys are other apps'.
const storageSweep = "CleanupExpiredPersistedStates"

// trims says what is taken out of which of go-app's files. Beside the server, the
// page does without encrypted and broadcast states, device IDs and routes by
// pattern, which would bring in Go's cryptography and regular expressions.
var trims = map[string]func(goFile) error{
	"resource.go": func(f goFile) error { return f.removeDecls(serverDecls...) },
	"context.go": func(f goFile) error {
		return errors.Join(f.setBody("DeviceID", unusable), f.removeDecls(uuidImport))
	},
	"state.go": func(f goFile) error {
		return errors.Join(f.setBody(storageSweep, ""), f.setBody("initBroadcast", unusable), f.removeDecls(uuidImport))
	},
	"crypto.go": func(f goFile) error {
		imports := []string{`"crypto/aes"`, `"crypto/cipher"`, `"crypto/rand"`, `"io"`, `"` + goAppModule + `/pkg/errors"`}
		return errors.Join(f.setBody("encrypt", unusable), f.setBody("decrypt", unusable), f.removeDecls(imports...))
	},
	"route.go": func(f goFile) error {
		return errors.Join(f.setBody("routeWithRegexp", unusable), f.removeLoopsOver("routesWithRegexp"))
	},
}

const (
	uuidImport = `"github.com/google/uuid"`
	// unusable is the body of a function that the page must not reach.
	unusable = `panic("trimmed")`
)

// slimOverlay returns a build overlay that puts a trimmed go-app in place of
// the whole. The go command refuses overlays inside the module cache, so the
// copy appears in root, where nothing is written.
func slimOverlay(ctx context.Context, root, work string) (string, error) {
	const copyDir = ".go-app"
	source, err := moduleDir(ctx, root, goAppModule)
	if err != nil {
		return "", err
	}
	mod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	editedMod := filepath.Join(work, "edited.mod")
	if err := os.WriteFile(editedMod, fmt.Appendf(mod, "\nreplace %s => ./%s\n", goAppModule, copyDir), 0o600); err != nil {
		return "", err
	}
	files := map[string]string{
		filepath.Join(root, "go.mod"):          editedMod,
		filepath.Join(root, copyDir, "go.mod"): filepath.Join(source, "go.mod"),
	}
	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		entries, err := os.ReadDir(filepath.Join(source, pkg))
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			name := entry.Name()
			if filepath.Ext(name) != ".go" || slices.Contains(serverFiles, name) {
				continue
			}
			backing, err := trimmed(filepath.Join(source, pkg, name), work)
			if err != nil {
				return "", err
			}
			files[filepath.Join(root, copyDir, pkg, name)] = backing
		}
	}
	return writeOverlay(work, files)
}

// trimmed returns the file to compile for one of go-app's: itself, or a copy in work.
func trimmed(original, work string) (string, error) {
	name := filepath.Base(original)
	trim := trims[name]
	if trim == nil {
		return original, nil
	}
	text, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	syntax, err := parser.ParseFile(token.NewFileSet(), original, text, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	if err := trim(goFile{text, syntax}); err != nil {
		return "", fmt.Errorf("go-app's %s has changed: %w", name, err)
	}
	copied := filepath.Join(work, "trimmed-"+name)
	return copied, os.WriteFile(copied, text, 0o600)
}
