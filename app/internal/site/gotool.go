package site

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// WasmEnv makes the go command build for the browser.
var WasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// Go runs the go command in dir, with env added, and returns what it prints.
func Go(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	out, err := runTool(ctx, dir, append([]string{"GOWORK=off"}, env...), "go", args...)
	return strings.TrimSpace(string(out)), err
}

// Root finds the source tree that holds the working directory.
func Root() (string, error) {
	start, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		if isRoot(dir) {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("%s is not inside Pathpad's source", start)
		}
	}
}

func isRoot(dir string) bool {
	mod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	words := strings.Fields(string(mod))
	return err == nil && len(words) > 1 && words[1] == modulePath
}

const modulePath = "github.com/pathpad/pathpad"

// writeOverlay writes the file that `go build -overlay` takes. With it the
// build sees each key of files as if it held its value's content.
func writeOverlay(work string, files map[string]string) (string, error) {
	data, err := json.Marshal(map[string]any{"Replace": files})
	if err != nil {
		return "", err
	}
	name := filepath.Join(work, "overlay.json")
	return name, os.WriteFile(name, data, 0o600)
}

// moduleDir returns where a module's source is, downloading it if need be.
func moduleDir(ctx context.Context, dir, module string) (string, error) {
	out, err := Go(ctx, dir, nil, "mod", "download", "-json", module)
	if err != nil {
		return "", err
	}
	var downloaded struct{ Dir string }
	err = json.Unmarshal([]byte(out), &downloaded)
	return downloaded.Dir, err
}
