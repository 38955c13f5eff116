package sandbox

import (
	"github.com/pathpad/pathpad/app/internal/python"
	"github.com/pathpad/pathpad/solver"
)

// PythonScripts are the site's files that make up the worker of Python's sandbox, in order.
var PythonScripts = []string{"sandbox-realm.js", "python-gate.js", "python-machine.js", "python.js"}

// PyodideFiles are the site's extras that it needs.
var PyodideFiles = []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"}

// The stages before Python's first run.
var (
	StageDownloading = solver.Text{En: "Downloading Python", Ko: "Python을 내려받는 중"}
	StageStarting    = solver.Text{En: "Starting Python", Ko: "Python을 시작하는 중"}
)

// NoPython is the error on a site that was built without Pyodide.
func NoPython() *solver.Error {
	return fault(0,
		"this copy of Pathpad was built without npm, so its page has no Python. Install npm and build it again, "+
			"or test your code with “pathpad stress” on the command line",
		"이 Pathpad는 npm 없이 빌드되어 페이지에서 Python을 실행할 수 없습니다. npm을 설치한 뒤 다시 빌드하거나, "+
			"명령줄에서 “pathpad stress” 명령으로 코드를 검사해 주세요")
}

// PythonNotLoaded is the error where Pyodide's files could not be fetched.
func PythonNotLoaded(reason string) *solver.Error {
	return fault(0,
		"Python could not be downloaded (%s). Its first use needs a connection: check yours and try again, "+
			"or test your code with “pathpad stress” on the command line",
		"Python을 내려받지 못했습니다(%s). 처음 쓸 때는 인터넷 연결이 필요합니다. 연결을 확인한 뒤 다시 시도하거나, "+
			"명령줄에서 “pathpad stress” 명령으로 코드를 검사해 주세요", reason)
}

func pythonNotStarted(reason string) *solver.Error {
	return fault(0,
		"Python could not start in this browser (%s). Update the browser or close other tabs, "+
			"or test your code with “pathpad stress” on the command line",
		"이 브라우저에서 Python을 시작하지 못했습니다(%s). 브라우저를 업데이트하거나 다른 탭을 닫아 보세요. "+
			"명령줄에서 “pathpad stress” 명령으로 코드를 검사할 수도 있습니다", reason)
}

func (m message) ofPython() python.Outcome {
	if m.kind == silent {
		return python.Outcome{Kind: python.TimedOut}
	}
	return python.Outcome{
		Kind: m.kind, Output: m.output, Printed: m.printed, Text: m.text, Line: m.line, Seconds: m.seconds, Trace: m.trace,
	}
}
