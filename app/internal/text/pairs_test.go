package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	verb   = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)
	hangul = regexp.MustCompile(`\p{Hangul}`)
	word   = regexp.MustCompile(`[A-Za-z]{2}`)
)

// verbs maps each argument that a format uses to its verb.
func verbs(format string) map[int]string {
	used, next := map[int]string{}, 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[2] == "%" {
			continue
		}
		if index, err := strconv.Atoi(m[1]); err == nil {
			next = index
		}
		used[next] = m[2]
		next++
	}
	return used
}

// dropsOnlyNouns allows the Korean, which has no plural, to skip the noun in
// "%d %s". It must number its verbs, or fmt complains of the spare argument.
func dropsOnlyNouns(en, ko string) bool {
	english, korean := verbs(en), verbs(ko)
	for i, v := range english {
		if korean[i] == "" && v == "s" && english[i-1] == "d" {
			korean[i] = v
		}
	}
	return strings.Contains(en, "%d %s") && strings.Contains(ko, "%[") && maps.Equal(english, korean)
}

// fault says what is wrong with a pair. args is negative where it is not known.
func fault(en, ko string, args int) string {
	switch wordy := func(s string) bool { return word.MatchString(verb.ReplaceAllString(s, "")) }; {
	case !maps.Equal(verbs(en), verbs(ko)) && !dropsOnlyNouns(en, ko):
		return "the format verbs differ"
	case args >= 0 && len(verbs(en)) != args:
		return "the verbs do not match the arguments"
	case (en == "") != (ko == ""):
		return "one language is missing"
	// Words such as "of" may go without a trace, but none may be left in English.
	case !hangul.MatchString(ko) && wordy(ko):
		return "the Korean is not translated"
	}
	return ""
}

func TestFaultyPairsAreCaught(t *testing.T) {
	for _, pair := range [][2]string{{"Undo", "Undo"}, {"Undo", ""}, {"%d of %s", "%s 중 %d"}, {"%d rows", "행"}, {"%d %s", "%d칸"}} {
		if fault(pair[0], pair[1], -1) == "" {
			t.Errorf("%q passes", pair)
		}
	}
	if fault("%d of %s", "%[2]s 중 %[1]d", 2) != "" || fault("%d", "%d", 2) == "" {
		t.Error("arguments are miscounted")
	}
}

// literal evaluates a string, or a sum of them.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(e.Value)
		return s, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	case *ast.KeyValueExpr:
		return literal(e.Value)
	}
	return "", false
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// pairIn finds a pair among a call's arguments or a literal's fields: the two
// that T takes, En and Ko, or any string that has a Korean one after it.
func pairIn(n ast.Node) (en, ko string, found bool) {
	var parts []ast.Expr
	declared := false
	switch n := n.(type) {
	case *ast.CallExpr:
		parts, declared = n.Args, slices.Contains([]string{"T", "t", "text"}, lastName(n.Fun))
	case *ast.CompositeLit:
		if len(n.Elts) == 2 {
			field, keyed := n.Elts[0].(*ast.KeyValueExpr)
			if declared = keyed && lastName(field.Key) == "En"; declared {
				parts = n.Elts
			}
		}
	}
	for i := 1; i < len(parts); i++ {
		en, enOK := literal(parts[i-1])
		ko, koOK := literal(parts[i])
		if enOK && koOK && (declared || hangul.MatchString(ko) && !hangul.MatchString(en)) {
			return en, ko, true
		}
	}
	return "", "", false
}

func TestEveryPairInTheModule(t *testing.T) {
	files, pairs := token.NewFileSet(), 0
	check := func(n ast.Node) bool {
		args := -1
		if call, ok := n.(*ast.CallExpr); ok && lastName(call.Fun) == "With" && !call.Ellipsis.IsValid() {
			n, args = call.Fun.(*ast.SelectorExpr).X, len(call.Args)
		}
		if en, ko, found := pairIn(n); found {
			if args < 0 {
				pairs++
			}
			if why := fault(en, ko, args); why != "" {
				t.Errorf("%s: %s: %q, %q", files.Position(n.Pos()), why, en, ko)
			}
		}
		return true
	}
	for _, top := range []string{"app", "solver"} {
		err := filepath.WalkDir(filepath.Join("..", "..", "..", top), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, check)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if t.Logf("%d pairs", pairs); pairs < 500 {
		t.Error("the search has stopped finding most pairs")
	}
}
