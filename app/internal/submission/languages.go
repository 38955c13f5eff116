package submission

import (
	"os"
	"regexp"
	"runtime"
	"slices"
)

// codingLine declares a Python file's encoding, which our copy may not have.
var codingLine = regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)

func (b builder) python() error {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python", "python3"} // python3 is often only an advertisement there
	}
	python, err := b.tool(names...)
	if err != nil {
		return err
	}
	if err := b.place("submitted.py", codingLine.ReplaceAllString(b.source, "${1}utf-8"), "check.py", "driver.py"); err != nil {
		return err
	}
	// A version manager's shim goes by the user's directory, and takes longer to
	// start than Python, so it is asked once for the interpreter behind it.
	python, err = b.compileIn("", python, b.path("check.py"), b.path("submitted.py"))
	if err != nil {
		return err
	}
	b.argv = []string{python, "submitted.py"}
	if b.function {
		b.argv[1] = "driver.py"
	}
	return nil
}

func (b builder) node() error {
	node, err := b.tool("node", "nodejs")
	if err != nil {
		return err
	}
	if err := b.place("submitted.cjs", b.source, "driver.cjs"); err != nil {
		return err
	}
	if _, err := b.compile(node, "--check", "submitted.cjs"); err != nil {
		return err
	}
	b.argv = []string{node, "--require", "./driver.cjs", "submitted.cjs"}
	if b.function {
		return b.write("submitted.cjs", b.source+"\n;globalThis.pathpadCall(solution);\n")
	}
	return nil
}

func (b builder) cpp() error {
	compiler, err := b.tool("g++", "clang++", "c++")
	if err != nil {
		return err
	}
	if err := b.place("submitted.cpp", b.source, "driver.cpp", "stdc++.h"); err != nil {
		return err
	}
	// Judges have bits/stdc++.h and Apple's compiler does not, so ours comes last.
	if err := os.Mkdir(b.path("bits"), 0o700); err != nil {
		return err
	}
	if err := os.Rename(b.path("stdc++.h"), b.path("bits/stdc++.h")); err != nil {
		return err
	}
	main := "submitted.cpp"
	if b.function {
		main = "driver.cpp"
	}
	b.argv = []string{b.path("submitted.exe")}
	command := []string{compiler, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-o", b.argv[0], main}
	// Judges offer both standards, and each refuses some code that the other takes.
	_, err = b.compile(slices.Concat(command, []string{"-std=gnu++17"})...)
	if err != nil {
		if _, newer := b.compile(slices.Concat(command, []string{"-std=gnu++20"})...); newer == nil {
			return nil
		}
	}
	return err
}
