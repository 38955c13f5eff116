package sandbox

import (
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// message is what a sandbox sends, or else has the kind silent.
type message struct {
	kind, output, text string
	printed, trace     string
	line               int
	seconds            float64
}

// The kinds of message that are not the outcome of a run.
const (
	ready   = "ready"
	refused = "refused"
	silent  = ""
	failed  = "failed" // Python could not start
)

// startError is the error where a sandbox sent m in place of ready.
func (m message) startError() *solver.Error {
	switch m.kind {
	case refused:
		return notIsolated(m.text)
	case failed:
		return pythonNotStarted(m.text)
	}
	return notStarted()
}

// outcome turns the end of a run into a verdict's makings, or into an error
// where the fault is not in how the code treats this input.
func (m message) outcome(call hunt.Call, limit time.Duration, korean bool) (hunt.Run, error) {
	say := func(cause *solver.Error) string {
		if korean {
			return cause.Message().Ko
		}
		return cause.Message().En
	}
	run := hunt.Run{Output: m.output, Printed: m.printed, Took: time.Duration(m.seconds * float64(time.Second))}
	crash := func(cause *solver.Error) (hunt.Run, error) {
		run.Crash, run.Detail, run.Line = true, say(cause), cause.Line
		return run, nil
	}
	switch m.kind {
	case "ok":
		return run, nil
	case silent:
		return hunt.Run{Timeout: true, Detail: say(fault(0,
			"no result within %g s", "%g초 안에 끝나지 않았습니다", limit.Seconds()))}, nil
	case "threw":
		if strings.Contains(m.text, "call stack size") || strings.Contains(m.text, "too much recursion") {
			return crash(fault(m.line,
				"%s (a browser's stack is smaller than Node's; “pathpad stress” runs Node itself)",
				"%s (브라우저의 스택은 Node보다 작습니다. “pathpad stress” 명령은 실제 Node에서 실행합니다)", m.text))
		}
		return crash(fault(m.line, "%s", "%s", m.text))
	case "exited":
		return crash(fault(0, "exit status %s", "종료 코드 %s", m.text))
	case "flooded":
		return crash(fault(0, "printed more than %d characters", "출력이 %d자를 넘었습니다", outputCap))
	case "syntax":
		return hunt.Run{}, fault(m.line,
			"the code is not valid JavaScript: %s", "올바른 JavaScript 코드가 아닙니다: %s", m.text)
	case "no-solution":
		return hunt.Run{}, fault(0,
			"the code has no function named %s; this problem's tests call %s",
			"코드에 %s 함수가 없습니다. 이 문제의 채점기는 %s 함수를 호출합니다", call.Name, call.String())
	case "no-module":
		return hunt.Run{}, fault(m.line,
			"the module %q is not available in the page; remove it, or use “pathpad stress” on the command line",
			"페이지에서는 %q 모듈을 쓸 수 없습니다. 코드에서 빼거나 명령줄에서 “pathpad stress” 명령을 사용해 주세요", m.text)
	}
	return crash(fault(0, "the code broke the sandbox's stand-in for Node", "코드가 샌드박스의 실행 환경을 망가뜨렸습니다"))
}
