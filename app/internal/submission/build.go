package submission

import (
	"context"
	"embed"
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/text"
)

// drivers call a judge's function: each reads a line of JSON for each argument
// from inputFile, and writes what the function returns to answerFile.
//
//go:embed drivers
var drivers embed.FS

// builder prepares a copy of the source in a directory of its own, where no
// neighbouring file can shadow a library or change how it is loaded.
type builder struct {
	*Submission
	ctx  context.Context
	call hunt.Call
}

// naming matches where code defines or calls a function.
func naming(function string) *regexp.Regexp {
	return regexp.MustCompile(`\b` + function + `\s*[(=]`)
}

// readsInput matches the ways in which the languages that have no driver read standard input.
var readsInput = regexp.MustCompile("(?i)stdin|scanf|fmt\\.Scan|getchar|\\bgets\\b|\\bread\\s*\\(|readl|System\\.`in`|standardInput|Console\\.(In|Read)|input\\.txt")

// impliesImports reports whether the judge lets code use the usual libraries unannounced.
func (b *builder) impliesImports() bool { return b.call.Class != "" }

// Build compiles or checks source, which is the UTF-8 text of the named file.
// It defines the function of a call or, with the zero Call, reads standard input.
func Build(ctx context.Context, name, source string, call hunt.Call) (*Submission, error) {
	chain, tool, err := toolchainFor(name)
	if err == nil {
		err = checkEntry(chain, name, source, call)
	}
	if err != nil {
		return nil, err
	}
	s, err := newSubmission()
	if err != nil {
		return nil, err
	}
	s.toolchain, s.name, s.source, s.workDir = chain, name, source, s.dir
	s.function = call.Name != "" && chain.build != nil
	s.env = append(s.env, strings.Fields(chain.env)...)
	build := chain.build
	if build == nil {
		build = (*builder).byRow
	}
	if err := build(&builder{s, ctx, call}, tool); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

// toolchainFor returns the first toolchain for a file that is installed, and its tool.
func toolchainFor(name string) (chain toolchain, tool string, err error) {
	var wanted []string
	for _, chain := range toolchains {
		if !slices.Contains(strings.Fields(chain.extensions), strings.ToLower(filepath.Ext(name))) {
			continue
		}
		tools := strings.Fields(chain.tools)
		if tool := firstOnPath(tools...); tool != "" {
			return chain, tool, nil
		}
		wanted = append(wanted, tools...)
	}
	if wanted != nil {
		return toolchain{}, "", missingTool(name, wanted...)
	}
	return toolchain{}, "", text.Fail(text.T(
		"%s: its name must end in one of %s; give any other program as a command, after --",
		"%s: 확장자가 %s 중 하나여야 합니다. 다른 프로그램은 -- 뒤에 명령으로 쓰세요").With(name, extensions()))
}

// checkEntry refuses code that could not be given its input.
func checkEntry(chain toolchain, name, source string, call hunt.Call) error {
	hasDriver := chain.build != nil
	switch {
	case call.Name == "":
		return nil
	case hasDriver && !naming(call.Name).MatchString(source):
		return text.Fail(text.T(
			"%s: there is no function %s, which this judge calls; give a program that reads standard input as a command, after --",
			"%s: 채점할 때 호출하는 %s 함수가 없습니다. 표준 입력을 읽는 프로그램은 -- 뒤에 명령으로 쓰세요").With(name, call))
	case !hasDriver && !readsInput.MatchString(source):
		rows := "[[0,1],[1,0]]"
		if call.StringRows {
			rows = `["ab","cd"]`
		}
		return text.Fail(text.T(
			"%s: this judge calls %s, which Pathpad cannot do in %s. Add a main that reads each argument "+
				"from a line of standard input, with the rows as %s, and prints what the function returns",
			"%s: 이 문제는 %s 함수를 호출해 채점하는데, %s 코드의 함수는 Pathpad가 직접 호출하지 못합니다. 표준 입력에서 "+
				"인자를 한 줄에 하나씩 읽고(보드는 %s 꼴) 함수의 반환값을 출력하는 main을 추가하세요").With(name, call, chain.language, rows))
	}
	return nil
}

// firstOnPath returns the path of the first of some programs that is installed, or "".
func firstOnPath(names ...string) string {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err == nil {
			return path
		}
	}
	return ""
}

func missingTool(file string, names ...string) error {
	return text.Fail(text.T("%s needs %s, which is not on PATH", "%s: 실행하려면 %s 프로그램이 필요한데 PATH에 없습니다").
		With(file, text.T(strings.Join(names, " or "), strings.Join(names, " 또는 "))))
}

// runtimeFor finds what runs a compiler's output. The one beside the compiler is sure to read it.
func (b *builder) runtimeFor(compiler, name string) (string, error) {
	path := firstOnPath(filepath.Join(filepath.Dir(compiler), name), name)
	if path == "" {
		return "", missingTool(b.name, name)
	}
	return path, nil
}

// byRow builds a language that its row of toolchains describes in full.
func (b *builder) byRow(compiler string) error {
	b.argv = []string{b.path(executable)}
	if command := strings.Fields(b.toolchain.run); len(command) > 0 {
		program, err := b.runtimeFor(compiler, command[0])
		if err != nil {
			return err
		}
		b.argv = append([]string{program}, command[1:]...)
	}
	if err := b.place(b.source); err != nil {
		return err
	}
	return b.compileByAnyStandard(compiler, strings.Fields(b.toolchain.compile))
}

// place writes the source under a name of ours, and the drivers beside it.
func (b *builder) place(source string) error {
	for name := range strings.FieldsSeq(b.toolchain.drivers) {
		driver, err := drivers.ReadFile("drivers/" + name)
		if err == nil {
			err = b.write(name, string(driver))
		}
		if err != nil {
			return err
		}
	}
	return b.write(b.toolchain.file, source)
}

// compileByAnyStandard fails with the first standard's error if none takes the code.
func (b *builder) compileByAnyStandard(compiler string, args []string) error {
	command := slices.Concat([]string{compiler}, args, linkedStack(compiler))
	if b.toolchain.standards == nil {
		_, err := b.compile(command...)
		return err
	}
	var failures []error
	for _, standard := range b.toolchain.standards {
		_, err := b.compile(slices.Concat(command, []string{standard})...)
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return failures[0]
}

// linkedStack has GCC give a Windows program more than the 1 MB of stack that it would have.
func linkedStack(compiler string) []string {
	name := strings.TrimSuffix(filepath.Base(compiler), ".exe")
	if runtime.GOOS == "windows" && (name == "gcc" || name == "g++") {
		return []string{"-Wl,--stack,268435456"}
	}
	return nil
}

// compile runs a tool on the source, and returns what it prints.
func (b *builder) compile(argv ...string) (string, error) { return b.compileIn(b.dir, argv...) }

func (b *builder) compileIn(dir string, argv ...string) (string, error) {
	const limit = 3 * time.Minute
	// A compiler that is killed leaves its own temporary files behind.
	env := append([]string{"TMPDIR=" + b.dir}, b.env...)
	end, err := process{argv: argv, dir: dir, env: env, bounds: bounds{time: limit}, mayFlood: true}.run(b.ctx)
	tool, message := filepath.Base(argv[0]), end.stdout+end.stderr
	switch {
	case err != nil:
		return "", err
	case errors.Is(end.exceeded, errTimedOut):
		return "", text.Fail(text.T("%s: compile error: %s took more than %v", "%s: 컴파일 에러: %s 실행이 %v 안에 끝나지 않았습니다").With(b.name, tool, limit))
	case end.failure != nil:
		return "", text.Fail(text.T("%s: compile error (%s, %s):\n%s%s", "%s: 컴파일 에러(%s, %s):\n%s%s").
			With(b.name, tool, exitText(end.failure), b.tidy(message), b.oddSpaceHint(message)))
	}
	return strings.TrimSpace(end.stdout), nil
}
