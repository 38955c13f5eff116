package submission

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"

	"github.com/pathpad/pathpad/app/internal/culprit"
)

// codingLine declares a Python file's encoding, which our copy may not have.
var codingLine = regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)

func pythonTools() string {
	if runtime.GOOS == "windows" {
		return "py python python3" // python3 is often only an advertisement there
	}
	return "python3 python"
}

func (b *builder) python(python string) error {
	if err := b.place(codingLine.ReplaceAllString(b.source, "${1}utf-8")); err != nil {
		return err
	}
	if err := b.write("pathpad_watch.py", culprit.WatchPy); err != nil {
		return err
	}
	// A version manager's shim goes by the user's directory, and takes longer to
	// start than Python, so it is asked once for the interpreter behind it.
	python, err := b.compileIn("", python, b.path("check.py"), b.path("submitted.py"))
	if err != nil {
		return err
	}
	b.argv = []string{python, "submitted.py"}
	if b.function {
		b.argv = []string{python, "driver.py", b.call.Name, b.call.Class}
	}
	return nil
}

func (b *builder) node(node string) error {
	if err := b.place(b.source); err != nil {
		return err
	}
	if _, err := b.compile(node, "--check", "submitted.cjs"); err != nil {
		return err
	}
	b.argv = []string{node, "--require", "./driver.cjs", "submitted.cjs"}
	if !b.function {
		return nil
	}
	function := b.call.Name
	if b.hasClass() {
		function = fmt.Sprintf("(...args) => new %s().%s(...args)", b.call.Class, b.call.Name)
	}
	if b.impliesImports() {
		b.env = append(b.env, "PATHPAD_IMPORTS=1")
	}
	return b.write("submitted.cjs", b.source+"\n;globalThis.pathpadCall("+function+");\n")
}

// hasClass reports whether the code defines the judge's class. A plain function will do instead.
func (b *builder) hasClass() bool {
	definition := regexp.MustCompile(`\b(class|struct)\s+` + b.call.Class + `\s*\{`)
	return b.call.Class != "" && definition.MatchString(b.source)
}

// cppCall gives the macros by which driver.cpp learns what to call.
func (b *builder) cppCall() []string {
	function, rows, args := b.call.Name, "numbers", "pathpad_rows"
	if b.hasClass() {
		// Not on the stack, which a table among its members would overflow.
		function = fmt.Sprintf("(new %s())->%s", b.call.Class, b.call.Name)
	}
	if b.call.StringRows {
		rows = "strings"
	}
	for i := range b.call.Params[1:] {
		args += fmt.Sprintf(",pathpad_given.params[%d]", i)
	}
	macros := []string{"-DPATHPAD_ROWS=pathpad_given." + rows, "-DPATHPAD_CALL=" + function + "(" + args + ")"}
	if b.impliesImports() {
		macros = append(macros, "-DPATHPAD_IMPORTS")
	}
	return macros
}

func (b *builder) cpp(compiler string) error {
	if err := b.place(b.source); err != nil {
		return err
	}
	// Judges have bits/stdc++.h and Apple's compiler does not, so ours comes last.
	if err := os.Mkdir(b.path("bits"), 0o700); err != nil {
		return err
	}
	if err := os.Rename(b.path("stdc++.h"), b.path("bits/stdc++.h")); err != nil {
		return err
	}
	b.argv = []string{b.path(executable)}
	args := []string{"-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-o", executable}
	if b.function {
		args = slices.Concat(args, b.cppCall(), []string{"driver.cpp"})
	} else {
		args = append(args, "submitted.cpp")
	}
	return b.compileByAnyStandard(compiler, args)
}
