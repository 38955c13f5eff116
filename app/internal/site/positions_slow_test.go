//go:build slow

package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramRunsWithoutPositions(t *testing.T) {
	t.Setenv(keepPositions, "")
	program := filepath.Join(t.TempDir(), "traced.wasm")
	if err := os.WriteFile(program, compileTraced(t), 0o600); err != nil {
		t.Fatal(err)
	}
	goroot, err := Go(t.Context(), ".", nil, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	node := exec.CommandContext(t.Context(), "node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), program)
	// Go's wasm has little room for the environment.
	node.Env = []string{"PATH=" + os.Getenv("PATH")}
	out, err := node.CombinedOutput()
	for _, want := range []string{"501500 true\n", "nil pointer dereference", "main.fail(0x0)\n\t?:0", "main.main()\n\t?:0"} {
		if !strings.Contains(string(out), want) {
			t.Fatalf("no %q in the output (%v):\n%s", want, err, out)
		}
	}
}
