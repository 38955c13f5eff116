package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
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

// uuidPackage brings in the initialisers of Go's cryptography. go-app needs it
// for a device ID and for broadcast states, and the page must use neither.
const uuidPackage = "github.com/google/uuid"

// trims says what is blanked in which of go-app's files. Nothing is ever added.
var trims = map[string]func(goFile) error{
	"resource.go": func(f goFile) error { return f.removeDecls(serverDecls) },
	"context.go":  func(f goFile) error { return f.removeImport(uuidPackage) },
	"state.go":    func(f goFile) error { return errors.Join(f.emptyFunction(storageSweep), f.removeImport(uuidPackage)) },
}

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

// goFile is source that is edited in place.
type goFile struct {
	text   []byte
	syntax *ast.File
}

// blank writes spaces over code, so that line numbers stay as they were.
func (f goFile) blank(from, to token.Pos) {
	for i := from - f.syntax.FileStart; i < to-f.syntax.FileStart; i++ {
		if f.text[i] != '\n' {
			f.text[i] = ' '
		}
	}
}

// removeDecls blanks the named imports, functions and types, and those types' methods.
func (f goFile) removeDecls(names []string) error {
	nodes := map[string][]ast.Node{}
	for _, spec := range f.syntax.Imports {
		nodes[spec.Path.Value] = []ast.Node{spec}
	}
	for _, decl := range f.syntax.Decls {
		nodes[owner(decl)] = append(nodes[owner(decl)], decl)
	}
	for _, name := range names {
		if nodes[name] == nil {
			return fmt.Errorf("it does not declare %s", name)
		}
		for _, node := range nodes[name] {
			f.blank(node.Pos(), node.End())
		}
	}
	return nil
}

// removeImport blanks an import, and each assignment of a call into it.
func (f goFile) removeImport(importPath string) error {
	ast.Inspect(f.syntax, func(n ast.Node) bool {
		if assignment, ok := n.(*ast.AssignStmt); ok {
			value := f.text[assignment.Rhs[0].Pos()-f.syntax.FileStart:]
			if bytes.HasPrefix(value, []byte(path.Base(importPath)+".")) {
				f.blank(assignment.Pos(), assignment.End())
			}
		}
		return true
	})
	return f.removeDecls([]string{strconv.Quote(importPath)})
}

// emptyFunction blanks the body of a function or method.
func (f goFile) emptyFunction(name string) error {
	for _, decl := range f.syntax.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Name.Name == name {
			f.blank(function.Body.Lbrace+1, function.Body.Rbrace)
			return nil
		}
	}
	return fmt.Errorf("it does not declare %s", name)
}

// owner names a function or a type, or the type that a method belongs to.
func owner(decl ast.Decl) string {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			return decl.Name.Name
		}
		if receiver, ok := decl.Recv.List[0].Type.(*ast.Ident); ok {
			return receiver.Name
		}
	case *ast.GenDecl:
		if len(decl.Specs) == 1 {
			if spec, ok := decl.Specs[0].(*ast.TypeSpec); ok {
				return spec.Name.Name
			}
		}
	}
	return ""
}
