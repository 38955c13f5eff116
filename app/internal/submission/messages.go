package submission

import (
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// exitText words a process's exit status, or the signal that ended it.
func exitText(failure error) solver.Text {
	exit, ok := errors.AsType[*exec.ExitError](failure)
	if ok && exit.Exited() {
		return solver.Text{En: failure.Error(), Ko: "종료 코드 " + strconv.Itoa(exit.ExitCode())}
	}
	return text.Same(failure.Error())
}

// withoutNoise drops from a process's standard error what the code did not put there.
func withoutNoise(message string) (lines []string) {
	for line := range strings.Lines(strings.ToValidUTF8(message, "\uFFFD")) {
		if !strings.HasPrefix(line, "Picked up JAVA_TOOL_OPTIONS") && !strings.Contains(line, "node:internal/") {
			lines = append(lines, line)
		}
	}
	return lines
}

// tidy shortens a tool's message, and has it speak of the user's file. Some
// languages put the cause first and some last, so it keeps both ends.
func (s *Submission) tidy(message string) string {
	const keep = 10
	message = strings.ReplaceAll(message, s.dir+string(filepath.Separator), "")
	if s.toolchain.file != "" {
		ours := regexp.MustCompile(regexp.QuoteMeta(s.toolchain.file) + `\b`)
		message = ours.ReplaceAllLiteralString(message, s.name)
	}
	lines := withoutNoise(message)
	if len(lines) > 2*keep+1 {
		lines = append(append(lines[:keep:keep], "...\n"), lines[len(lines)-keep:]...)
	}
	return strings.TrimSpace(strings.Join(lines, ""))
}

// linesNamed lists the lines of the source that a tool's message points at, in its order.
func (s *Submission) linesNamed(message string) (numbers []int) {
	if s.toolchain.file == "" {
		return nil
	}
	place := regexp.MustCompile(regexp.QuoteMeta(s.toolchain.file) + `(?:", line |:line |:|\()(\d+)`)
	last := strings.Count(strings.TrimRight(s.source, "\n"), "\n") + 1
	for _, match := range place.FindAllStringSubmatch(message, -1) {
		number, _ := strconv.Atoi(match[1])
		if number >= 1 && number <= last {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// crashLine is the innermost line of the source in a stack trace, or 0.
func (s *Submission) crashLine(trace string) int {
	numbers := s.linesNamed(trace)
	if len(numbers) == 0 {
		return 0
	}
	if s.toolchain.language == language.Python {
		slices.Reverse(numbers)
	}
	return numbers[0]
}

// SourceLine returns a line of the code, counted from 1, or "" if there is none.
func (s *Submission) SourceLine(number int) string {
	lines := strings.Split(s.source, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimRight(lines[number-1], "\r")
}

// isOddSpace is true of the no-break and zero-width spaces that web pages put in code.
func isOddSpace(c rune) bool {
	return c > unicode.MaxASCII && unicode.In(c, unicode.Zs, unicode.Cf)
}

// oddSpaceHint explains a compiler's complaint of a line that looks right.
func (s *Submission) oddSpaceHint(message string) solver.Text {
	for _, number := range s.linesNamed(message) {
		line := []rune(s.SourceLine(number))
		if at := slices.IndexFunc(line, isOddSpace); at >= 0 {
			return text.T(
				"\nLine %d has a no-break or invisible space (%U) at column %d, as code copied from a blog often does. Replace every one with a plain space.",
				"\n%d번째 줄에 눈에 보이지 않는 특수 공백(%U, %d번째 글자)이 있습니다. 블로그에서 복사한 코드에 흔합니다. 모두 일반 공백으로 바꾸세요.",
			).With(number, line[at], at+1)
		}
	}
	return solver.Text{}
}
