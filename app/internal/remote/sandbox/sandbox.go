// Package sandbox runs a user's JavaScript or Python where it can reach nothing: in a
// worker, in a frame with an opaque origin and a policy that allows no request.
// The page opens the Frame, and a Go worker drives it through a Runner or a PythonRunner.
// app/docs/sandbox.md has the design.
package sandbox

import (
	"github.com/pathpad/pathpad/solver"
)

// outputCap is the most characters that one run may print.
const outputCap = 1 << 20

// Scripts are the site's files that make up the sandbox's worker, in order.
var Scripts = []string{
	"sandbox-realm.js", "sandbox-call.js", "sandbox-source.js", "sandbox-format.js", "sandbox-loop.js",
	"sandbox-buffer.js", "sandbox-streams.js", "sandbox-assert.js", "sandbox-files.js", "sandbox-node.js", "sandbox.js",
}

// bootstrap is all that runs in the frame itself. Hosts name bootstrapHash in
// their policies, so a change here breaks them.
const (
	bootstrap = `onmessage=e=>{if(e.source===parent){onmessage=null;` +
		`new Worker(URL.createObjectURL(new Blob([e.data],{type:"text/javascript"}))).postMessage(0,e.ports)}}`
	bootstrapHash = "'sha256-k31YHGd2MLw5BJsK7X07oV/emvWgZYc1xvCETn9V5eE='"
)

// document is the frame's content. It is given as srcdoc because a service
// worker does not serve a frame whose origin is opaque.
const document = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; ` +
	`script-src ` + bootstrapHash + ` 'unsafe-eval'; worker-src blob:"><script>` + bootstrap + `</script>`

const hostMustAllow = "script-src 'unsafe-eval' " + bootstrapHash + "; worker-src 'self' blob:"

func fault(line int, en, ko string, args ...any) *solver.Error {
	return &solver.Error{Line: line, Cause: solver.Text{En: en, Ko: ko}.With(args...)}
}

// Forbidden is the error on a host whose content security policy rules the sandbox out.
func Forbidden() *solver.Error {
	return fault(0,
		"this site's content security policy does not let code run here. Its host must also allow: %s. "+
			"Until then, test your code with “pathpad stress” on the command line",
		"이 사이트의 콘텐츠 보안 정책 때문에 여기서는 코드를 실행할 수 없습니다. 호스트가 다음 항목도 허용해야 합니다: %s. "+
			"그때까지는 명령줄에서 “pathpad stress” 명령으로 코드를 검사해 주세요",
		hostMustAllow)
}

// notStarted is the error where the frame stays silent, which a policy can cause too.
func notStarted() *solver.Error {
	return fault(0,
		"the sandbox did not start, so your code was not run. If this site has a content security policy, "+
			"its host must also allow: %s. You can test your code with “pathpad stress” on the command line",
		"샌드박스가 시작되지 않아 코드를 실행하지 않았습니다. 이 사이트에 콘텐츠 보안 정책이 있다면 "+
			"호스트가 다음 항목도 허용해야 합니다: %s. 명령줄에서 “pathpad stress” 명령으로 코드를 검사할 수 있습니다",
		hostMustAllow)
}

// notIsolated is the error where the sandbox fails its own checks.
func notIsolated(reason string) *solver.Error {
	return fault(0,
		"this browser could not isolate your code, so it was not run (%s). Test it with “pathpad stress” on the command line",
		"이 브라우저에서는 코드를 격리할 수 없어 실행하지 않았습니다(%s). 명령줄에서 “pathpad stress” 명령으로 검사해 주세요",
		reason)
}
