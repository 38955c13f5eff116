package site

import (
	"context"
	"maps"
	"os"
	"path/filepath"
)

// minified are the texts of the first load. They must run before the page can inflate anything.
var minified = []string{loaderFile, runtimeFile, styleFile}

// gzipScript prints a file gzipped by libdeflate at its highest level, which is a
// twentieth smaller than Go's best, and takes no longer.
const gzipScript = `
import { readFileSync } from "node:fs";
import { gzip } from "libdeflate";
process.stdout.write(gzip(readFileSync(process.argv[1]), 12));`

// shrink makes the first load smaller, with tools from npm: it minifies the
// texts among parts, and puts a gzipped copy beside each program.
func shrink(ctx context.Context, web, work string, parts Site) error {
	installed, err := installPackages(ctx, web)
	if err != nil {
		return err
	}
	shrunk, err := eachAtOnce(append(parts.programs(), minified...), func(name string) ([]byte, error) {
		file := filepath.Join(work, name)
		if err := os.WriteFile(file, parts[name], 0o600); err != nil {
			return nil, err
		}
		if isProgram(name) {
			return runTool(ctx, installed, nil, "node", "--input-type=module", "--eval", gzipScript, file)
		}
		return esbuild(ctx, work, filepath.Join(installed, "node_modules"), name, "--charset=utf8")
	})
	if err != nil {
		return err
	}
	for _, name := range parts.programs() {
		parts[name+".gz"] = shrunk[name]
		delete(shrunk, name)
	}
	maps.Copy(parts, shrunk)
	return nil
}

// esbuild runs in dir, and minifies what it writes.
func esbuild(ctx context.Context, dir, modules string, args ...string) ([]byte, error) {
	command := []string{filepath.Join(modules, "esbuild", "bin", "esbuild"), "--minify", "--target=es2022", "--log-level=error"}
	return runTool(ctx, dir, []string{"NODE_PATH=" + modules}, "node", append(command, args...)...)
}
