// Package app_test pins the shape of the whole module.
package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

const module = "github.com/pathpad/pathpad/"

// sources parses all the code but tests, whatever its build tags, by file name.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	for _, top := range []string{"app", "solver"} {
		err := fs.WalkDir(os.DirFS(".."), top, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/testdata/") {
				files[name], err = parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.SkipObjectResolution)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// mayImport lists, for each package of app/internal, the others that it may use.
var mayImport = map[string]string{
	"ui":         "worksheet culprit language catalog rules debugging importing library keeper editor paint share remote hunt store link intake text",
	"debugging":  "culprit language editor paint hunt link rules text",
	"importing":  "editor intake store link rules text",
	"library":    "keeper editor store link text",
	"site":       "editor paint link text",
	"keeper":     "editor store link rules text",
	"editor":     "paint store link rules text",
	"worksheet":  "editor paint link rules text",
	"animation":  "editor paint link text",
	"paint":      "paint rules text",
	"catalog":    "rules",
	"rules":      "text",
	"intake":     "link text",
	"store":      "link rules",
	"remote":     "intake text culprit language python remote hunt editor paint link",
	"python":     "culprit hunt",
	"submission": "culprit language hunt text",
	"culprit":    "rules text",
	"language":   "hunt",
	"hunt":       "culprit link",
	"corpus":     "corpus culprit hunt python",
	"link":       "",
	"share":      "text",
	"text":       "",
}

// under gives the first directory of a path below a prefix, or "".
func under(prefix, name string) string {
	rest, ok := strings.CutPrefix(name, prefix)
	if !ok {
		return ""
	}
	first, _, _ := strings.Cut(rest, "/")
	return first
}

func allowed(dir, imported string) bool {
	from, to := under("app/internal/", dir), under(module+"app/internal/", imported)
	switch {
	case strings.Contains(imported, "/go-app/"):
		return from == "ui" || from == "site" || dir == "app/cmd/wasm"
	case imported == "syscall/js":
		return from == "ui" || from == "remote" || dir == "app/internal/paint/canvas" || dir == "app/cmd/worker" || dir == "app/cmd/wasm" || strings.HasPrefix(dir, "app/e2e/")
	case !strings.HasPrefix(imported, module):
		thirdParty := strings.Contains(under("", imported), ".")
		return !thirdParty || strings.HasPrefix(dir, "app/") || dir == "solver/internal/puzzletest"
	case strings.HasPrefix(dir, "solver"):
		return strings.HasPrefix(imported, module+"solver") && (dir == "solver" || solver.Lookup(path.Base(imported)) == nil)
	case from != "":
		return imported == module+"solver" || slices.Contains(strings.Fields(mayImport[from]), to)
	}
	return to != "ui" || dir == "app/cmd/wasm"
}

func TestImportsRunOneWay(t *testing.T) {
	for name, file := range sources(t) {
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !allowed(path.Dir(name), imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
	}
	for _, wrong := range [][2]string{
		{"app/internal/paint", module + "app/internal/editor"}, {"app/internal/editor", "syscall/js"}, {"solver", module + "app/internal/text"},
		{"app/cmd/worker", "github.com/maxence-charriere/go-app/v10/pkg/app"}, {"solver/internal/search", module + "solver/internal/race"},
	} {
		if allowed(wrong[0], wrong[1]) {
			t.Errorf("the rules let %s import %s", wrong[0], wrong[1])
		}
	}
}

// Comments and sample commands may name a puzzle, since nothing depends on them.
// So may the browser's benchmarks, whose targets are set puzzle by puzzle.
func TestOnlyItsOwnPackageNamesAPuzzle(t *testing.T) {
	sample := regexp.MustCompile(`pathpad \w+ \w+`)
	for name, file := range sources(t) {
		if strings.HasPrefix(name, "solver/list") || strings.HasPrefix(name, "app/e2e/") {
			continue
		}
		for _, p := range solver.Puzzles() {
			if path.Dir(name) == "solver/internal/"+p.ID {
				continue
			}
			names := regexp.MustCompile(`(\b` + p.ID + `|` + strings.ToUpper(p.ID[:1]) + p.ID[1:] + `)($|[^a-z])`)
			ast.Inspect(file, func(n ast.Node) bool {
				var words string
				switch n := n.(type) {
				case *ast.Ident:
					words = n.Name
				case *ast.BasicLit:
					words = sample.ReplaceAllString(n.Value, "")
				}
				if names.MatchString(words) {
					t.Errorf("%s names %s in %.60s", name, p.ID, words)
				}
				return true
			})
		}
	}
}

// The family's IDs are plain words, such as keys and maze, which code uses for other things too.
// So this looks only for a text that is looked up, or compared with an ID.
func TestOnlyItsDataNamesAProblem(t *testing.T) {
	uses := regexp.MustCompile(`(?:Lookup\(|\.ID [!=]= )"([^"]+)"`)
	for name := range sources(t) {
		code, err := os.ReadFile("../" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, use := range uses.FindAllStringSubmatch(string(code), -1) {
			isProblem := slices.Contains(solver.Problems(), solver.Lookup(use[1]))
			if isProblem && !strings.HasPrefix(name, "app/e2e/") {
				t.Errorf("%s names %s", name, use[1])
			}
		}
	}
}
