package site

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const goAppModule = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its HTTP server in the package that holds its components. The
// page never calls it, but importing net/http runs the initialisers of TLS,
// X.509 and big numbers, which the linker must keep: some 480 kB of the download.
// So the page is compiled without these files and declarations. Nothing is
// changed or added, so a use of what is missing is a compile error.
var (
	serverFiles = []string{"http.go", "wasm.go"}
	serverDecls = map[string][]string{
		"resource.go": {`"net/http"`, "LocalDir", "localResourceResolver", "PrefixedLocation", "prefixedResourceResolver", "GitHubPages"},
	}
)

// slimOverlay returns a build overlay that puts go-app, less its server, in
// place of the whole. The go command refuses overlays inside the module cache,
// so the copy appears in root, where nothing is written.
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
	edited := map[string][]byte{"go.mod": fmt.Appendf(mod, "\nreplace %s => ./%s\n", goAppModule, copyDir)}
	files := map[string]string{filepath.Join(root, copyDir, "go.mod"): filepath.Join(source, "go.mod")}

	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		entries, err := os.ReadDir(filepath.Join(source, pkg))
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			name := entry.Name()
			original, copied := filepath.Join(source, pkg, name), filepath.Join(copyDir, pkg, name)
			switch {
			case filepath.Ext(name) != ".go" || slices.Contains(serverFiles, name):
			case serverDecls[name] != nil:
				if edited[copied], err = withoutDecls(original, serverDecls[name]); err != nil {
					return "", err
				}
			default:
				files[filepath.Join(root, copied)] = original
			}
		}
	}
	for i, name := range slices.Sorted(maps.Keys(edited)) {
		backing := filepath.Join(work, fmt.Sprint("edited", i))
		if err := os.WriteFile(backing, edited[name], 0o600); err != nil {
			return "", err
		}
		files[filepath.Join(root, name)] = backing
	}
	return writeOverlay(work, files)
}

// withoutDecls blanks the named imports, functions and types of a Go file, and
// those types' methods. Line numbers stay as they were.
func withoutDecls(filename string, names []string) ([]byte, error) {
	text, err := os.ReadFile(filename)
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(token.NewFileSet(), filename, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	blank := func(name string, node ast.Node) {
		if !slices.Contains(names, name) {
			return
		}
		for i := node.Pos() - file.FileStart; i < node.End()-file.FileStart; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	for _, spec := range file.Imports {
		blank(spec.Path.Value, spec)
	}
	for _, decl := range file.Decls {
		blank(owner(decl), decl)
	}
	return text, nil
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
