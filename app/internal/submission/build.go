package submission

import (
	"context"
	"embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// drivers call a judge's function: each reads a line of JSON for each argument
// from inputFile, and writes what the function returns to answerFile.
//
//go:embed drivers
var drivers embed.FS

var languages = map[string]func(builder) error{
	".py":   builder.python,
	".js":   builder.node,
	".cpp":  builder.cpp,
	".cc":   builder.cpp,
	".java": builder.java,
}

// builder prepares a copy of the source in a directory of its own, where no
// neighbouring file can shadow a library or change how it is loaded.
type builder struct {
	*Submission
	ctx          context.Context
	name, source string
	call         hunt.Call
}

// naming matches where code defines or calls a function.
func naming(function string) *regexp.Regexp {
	return regexp.MustCompile(`\b` + function + `\s*[(=]`)
}

// impliesImports reports whether the judge lets code use the usual libraries unannounced.
func (b builder) impliesImports() bool { return b.call.Class != "" }

// Build compiles or checks source, which is the UTF-8 text of the named file.
// It defines the function of a call or, with the zero Call, reads standard input.
func Build(ctx context.Context, name, source string, call hunt.Call) (*Submission, error) {
	build := languages[strings.ToLower(filepath.Ext(name))]
	if build == nil {
		return nil, fmt.Errorf("%s: not a .py, .js, .cpp or .java file; give any other program as a command, after --", name)
	}
	function := call.Name != ""
	if function && !naming(call.Name).MatchString(source) {
		return nil, fmt.Errorf("%s: there is no function %s, which this judge calls; "+
			"give a program that reads standard input as a command, after --", name, call)
	}
	s, err := newSubmission()
	if err != nil {
		return nil, err
	}
	s.workDir, s.function = s.dir, function
	if err := build(builder{s, ctx, name, source, call}); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

// tool returns the first of the named programs that is on PATH.
func (b builder) tool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("%s needs %s, which is not on PATH", b.name, strings.Join(names, " or "))
}

// place writes the source under a name of ours, and the named drivers beside it.
func (b builder) place(as, source string, driverNames ...string) error {
	b.shownAs = []string{as, b.name}
	for _, name := range driverNames {
		text, err := drivers.ReadFile("drivers/" + name)
		if err == nil {
			err = b.write(name, string(text))
		}
		if err != nil {
			return err
		}
	}
	return b.write(as, source)
}

// compile runs a tool on the source, and returns what it prints.
func (b builder) compile(argv ...string) (string, error) { return b.compileIn(b.dir, argv...) }

func (b builder) compileIn(dir string, argv ...string) (string, error) {
	const limit = 3 * time.Minute
	// A compiler that is killed leaves its own temporary files behind.
	env := append([]string{"TMPDIR=" + b.dir}, b.env...)
	end, err := process{argv: argv, dir: dir, env: env, limit: limit}.run(b.ctx)
	switch {
	case err != nil:
		return "", err
	case end.timedOut:
		return "", fmt.Errorf("%s: compile error: %s took more than %v", b.name, filepath.Base(argv[0]), limit)
	case end.failure != nil:
		return "", fmt.Errorf("%s: compile error (%s, %w):\n%s", b.name, filepath.Base(argv[0]), end.failure, b.tidy(end.stdout+end.stderr))
	}
	return strings.TrimSpace(end.stdout), nil
}
