package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// pyodideFiles are all that Python needs to start.
var pyodideFiles = []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"}

// installPackages returns a directory with the node_modules that web/ pins, and
// Pyodide's files gzipped. It is made once for each lock, in the user's cache.
func installPackages(ctx context.Context, web string) (string, error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return "", errors.New("npm is not on PATH")
	}
	// Another Go may compress to other bytes.
	pins := Site{"toolchain": []byte(runtime.Version())}
	for _, name := range []string{"package.json", "package-lock.json"} {
		data, err := os.ReadFile(filepath.Join(web, name))
		if err != nil {
			return "", err
		}
		pins[name] = data
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "pathpad", "npm-"+pins.Version())
	if exists(dir) {
		return dir, nil
	}
	return dir, installInto(ctx, dir, pins)
}

// installInto works beside dir, so that dir is whole if it is there at all.
func installInto(ctx context.Context, dir string, pins Site) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "installing-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	if err := pins.Export(work); err != nil {
		return err
	}
	// The flags overrule settings that would leave the build's tools out.
	_, err = runTool(ctx, work, nil, "npm", "ci", "--ignore-scripts", "--include=dev", "--include=optional",
		"--engine-strict=false", "--prefer-offline", "--no-audit", "--no-fund")
	if err != nil {
		return err
	}
	if err := compressPyodide(work); err != nil {
		return err
	}
	err = os.Rename(work, dir)
	if exists(dir) {
		return nil // Ours, or that of a build that ran at the same time.
	}
	return err
}

func compressPyodide(dir string) error {
	for _, name := range pyodideFiles {
		data, err := os.ReadFile(filepath.Join(dir, "node_modules", "pyodide", name))
		if err != nil {
			return err
		}
		packed, err := compress(data)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name+".gz"), packed, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// runTool runs a program in dir, with env added, and returns what it prints.
func runTool(ctx context.Context, dir string, env []string, program string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", program, args[0], err, bytes.TrimSpace(append(stderr.Bytes(), out...)))
	}
	return out, nil
}
