package solver_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var updateAPI = flag.Bool("update-api", false, "rewrite testdata/api.txt")

// surface lists all that a caller can reach, through aliases and fields too.
type surface struct {
	lines []string
	seen  map[*types.Named]bool
}

// add leaves package names out, so that a type may move between internal ones.
func (s *surface) add(what string, of types.Type) {
	s.lines = append(s.lines, what+" "+types.TypeString(of, func(*types.Package) string { return "" }))
	s.reach(of)
}

func (s *surface) reach(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		s.describe(t)
	case interface{ Elem() types.Type }:
		s.reach(t.Elem())
	case *types.Signature:
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			s.reach(v.Type())
		}
	}
}

func (s *surface) describe(t *types.Named) {
	if pkg := t.Obj().Pkg(); s.seen[t] || pkg == nil || !strings.Contains(pkg.Path(), "pathpad") {
		return
	}
	s.seen[t] = true
	name := t.Obj().Name()
	if fields, ok := t.Underlying().(*types.Struct); !ok {
		s.add("underlying "+name, t.Underlying())
	} else {
		for f := range fields.Fields() {
			if f.Exported() {
				s.add("field "+name+"."+f.Name(), f.Type())
			}
		}
	}
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m.Obj().Exported() {
			s.add("method "+name+"."+m.Obj().Name(), m.Type())
		}
	}
}

// exportData opens what the compiler recorded of a package, which is far quicker
// than checking its source and that of all that it imports.
func exportData(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

// Exports are permanent: a line may be added to the list, but none may go.
func TestExportedAPI(t *testing.T) {
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", exportData).Import("github.com/pathpad/pathpad/solver")
	if err != nil {
		t.Fatal(err)
	}
	s := surface{seen: map[*types.Named]bool{}}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch o := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			s.add(fmt.Sprintf("const %s = %s", name, o.Val().ExactString()), o.Type())
		case *types.TypeName:
			s.lines = append(s.lines, "type "+name)
			s.reach(o.Type())
		case *types.Func:
			s.add("func "+name, o.Type())
		default:
			s.add("var "+name, o.Type())
		}
	}
	slices.Sort(s.lines)
	const golden = "testdata/api.txt"
	if *updateAPI {
		if err := os.WriteFile(golden, []byte(strings.Join(s.lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	content, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	pinned := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range pinned {
		if !slices.Contains(s.lines, line) {
			t.Errorf("gone, which breaks callers: %s", line)
		}
	}
	for _, line := range s.lines {
		if !slices.Contains(pinned, line) {
			t.Errorf("new, and permanent once pinned with -update-api: %s", line)
		}
	}
}
