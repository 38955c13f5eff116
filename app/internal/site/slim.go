package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
)

const (
	goAppModule = "github.com/maxence-charriere/go-app/v10"
	qrModule    = "github.com/skip2/go-qrcode"
)

// library is a module that the page is compiled with only a part of.
type library struct {
	module string
	// copyDir is where the copy appears in the source tree, with nothing written
	// there. The go command refuses overlays inside the module cache.
	copyDir  string
	packages []string
	// leftOut are whole files, and trims says what is taken out of which others.
	leftOut []string
	trims   map[string]func(goFile) error
	// withoutJSON has the library import standin/json in place of encoding/json.
	withoutJSON bool
}

var libraries = []library{
	{module: goAppModule, copyDir: ".go-app", packages: []string{"pkg/app", "pkg/errors"}, leftOut: serverFiles, trims: goAppTrims, withoutJSON: true},
	{module: qrModule, copyDir: ".go-qrcode", packages: []string{".", "bitset", "reedsolomon"}, trims: qrTrims},
}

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

// Beside the server, the page does without encrypted and broadcast states, device
// IDs, routes by pattern and rendering to text, which would bring in Go's
// cryptography, regular expressions and table of HTML entities.
var goAppTrims = map[string]func(goFile) error{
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
	// Its errors would be worded in JSON.
	"errors.go": func(f goFile) error {
		return f.setBody("Error", `return fmt.Sprintln(e.Message, e.Tags, e.WrappedErr)`)
	},
	"node.go": func(f goFile) error {
		return errors.Join(f.setBody("encodeText", unusable), f.removeDecls(`"html"`))
	},
}

// The page draws QR codes itself. Importing image/png links its decoder, used or not.
var qrTrims = map[string]func(goFile) error{
	"qrcode.go": func(f goFile) error {
		return errors.Join(f.setBody("PNG", unusable), f.removeDecls(`"image/png"`))
	},
}

const (
	uuidImport = `"github.com/google/uuid"`
	// unusable is the body of a function that the page must not reach.
	unusable = `panic("trimmed")`
)

// slimOverlay returns a build overlay that puts the trimmed libraries in place of the whole.
func slimOverlay(ctx context.Context, root, work string) (string, error) {
	mod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	editedMod := filepath.Join(work, "edited.mod")
	files := map[string]string{filepath.Join(root, "go.mod"): editedMod}
	for _, l := range libraries {
		if err := l.addCopy(ctx, files, root, work); err != nil {
			return "", err
		}
		mod = fmt.Appendf(mod, "\nreplace %s => ./%s\n", l.module, l.copyDir)
	}
	if err := os.WriteFile(editedMod, mod, 0o600); err != nil {
		return "", err
	}
	return writeOverlay(work, files)
}

// addCopy adds the library to an overlay's files.
func (l library) addCopy(ctx context.Context, files map[string]string, root, work string) error {
	source, err := moduleDir(ctx, root, l.module)
	if err != nil {
		return err
	}
	files[filepath.Join(root, l.copyDir, "go.mod")] = filepath.Join(source, "go.mod")
	if l.withoutJSON {
		files[filepath.Join(root, l.copyDir, "json", "json.go")] = filepath.Join(root, "app", "internal", "site", "standin", "json", "json.go")
	}
	for _, pkg := range l.packages {
		entries, err := os.ReadDir(filepath.Join(source, pkg))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name := entry.Name()
			if filepath.Ext(name) != ".go" || slices.Contains(l.leftOut, name) {
				continue
			}
			backing, err := l.trimmed(filepath.Join(source, pkg, name), work)
			if err != nil {
				return err
			}
			files[filepath.Join(root, l.copyDir, pkg, name)] = backing
		}
	}
	return nil
}

// trimmed returns the file to compile for one of the library's: itself, or a copy in work.
func (l library) trimmed(original, work string) (string, error) {
	whole, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	text, err := l.trim(filepath.Base(original), slices.Clone(whole))
	if err != nil || bytes.Equal(text, whole) {
		return original, err
	}
	copied := filepath.Join(work, digest([]byte(original))+".go")
	return copied, os.WriteFile(copied, text, 0o600)
}

func (l library) trim(name string, text []byte) ([]byte, error) {
	if l.withoutJSON {
		text = bytes.Replace(text, []byte(`"encoding/json"`), []byte(`"`+l.module+`/json"`), 1)
	}
	trim := l.trims[name]
	if trim == nil {
		return text, nil
	}
	syntax, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if err := trim(goFile{text, syntax}); err != nil {
		return nil, fmt.Errorf("%s of %s has changed: %w", name, l.module, err)
	}
	return text, nil
}
