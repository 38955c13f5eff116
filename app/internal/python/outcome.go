package python

import (
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// Outcome is the runner's answer to a Job.
type Outcome struct {
	Kind            string
	Output, Printed string
	// Text is the error raised, the exit status or the missing module, and Line is its place.
	Text    string
	Line    int
	Seconds float64
	// Trace is what the Job's Watcher returned.
	Trace string
}

// TimedOut is the Kind of a run that was ended at its limit.
const TimedOut = "timeout"

func fault(line int, en, ko string, args ...any) *solver.Error {
	return &solver.Error{Line: line, Cause: solver.Text{En: en, Ko: ko}.With(args...)}
}

// Run turns an outcome into a verdict's makings, or into an error where the fault is
// not in how the code treats this input.
func (o Outcome) Run(job Job, korean bool) (hunt.Run, error) {
	run := hunt.Run{Output: o.Output, Printed: o.Printed, Took: time.Duration(o.Seconds * float64(time.Second))}
	var cause *solver.Error
	switch o.Kind {
	case "ok":
		return run, nil
	case "syntax":
		return hunt.Run{}, o.syntaxError()
	case "no-solution":
		return hunt.Run{}, fault(0,
			"the code has no function named %s; this problem's tests call %s",
			"코드에 %s 함수가 없습니다. 이 문제의 채점기는 %s 함수를 호출합니다", job.Call.Name, job.Call.String())
	case "no-module":
		return hunt.Run{}, fault(o.Line,
			"the module %q is not available in the page; remove it, or use “pathpad stress” on the command line",
			"페이지에서는 %q 모듈을 쓸 수 없습니다. 코드에서 빼거나 명령줄에서 “pathpad stress” 명령을 사용해 주세요", o.Text)
	case "barred":
		return hunt.Run{}, fault(0,
			"the code needs something that the page keeps from it, such as the network or another process (%s); "+
				"remove that, or use “pathpad stress” on the command line",
			"코드가 네트워크나 다른 프로세스처럼 페이지에서 막아 둔 기능을 사용합니다(%s). "+
				"그 부분을 빼거나 명령줄에서 “pathpad stress” 명령을 사용해 주세요", o.Text)
	case "stack":
		return hunt.Run{}, fault(0,
			"the code filled the browser's stack, which is much smaller than a real test's, so the page cannot test it; "+
				"use “pathpad stress” on the command line",
			"코드가 브라우저의 스택을 가득 채웠습니다. 채점기의 스택보다 훨씬 작아서 페이지에서는 채점할 수 없으니 "+
				"명령줄에서 “pathpad stress” 명령을 사용해 주세요")
	case TimedOut:
		run.Timeout = true
		cause = fault(0, "no result within %g s", "%g초 안에 끝나지 않았습니다", job.Limit.Seconds())
	default:
		run.Crash, run.Line = true, o.Line
		cause = o.crash()
	}
	run.Detail = cause.Message().En
	if korean {
		run.Detail = cause.Message().Ko
	}
	return run, nil
}

func (o Outcome) syntaxError() *solver.Error {
	if strings.Contains(o.Text, "U+00A0") {
		return fault(o.Line,
			"the code has no-break spaces (U+00A0), as code copied from a blog often does; replace them with plain spaces",
			"코드에 줄 바꿈 없는 공백(U+00A0)이 있습니다. 블로그에서 복사한 코드에 흔히 섞여 들어오니 일반 공백으로 바꿔 주세요")
	}
	return fault(o.Line, "the code is not valid Python: %s", "올바른 Python 코드가 아닙니다: %s", o.Text)
}

func (o Outcome) crash() *solver.Error {
	switch o.Kind {
	case "threw":
		return fault(o.Line, "%s", "%s", o.Text)
	case "exited":
		return fault(o.Line, "exit status %s", "종료 코드 %s", o.Text)
	case "flooded":
		return fault(0, "printed more than %d characters", "출력이 %d자를 넘었습니다", OutputCap)
	}
	return fault(0, "the code broke the Python interpreter (%s)", "코드가 Python 인터프리터를 망가뜨렸습니다(%s)", o.Text)
}
