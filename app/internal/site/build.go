package site

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// programs maps each WebAssembly file to its main package.
var programs = map[string]string{
	"app.wasm":    "./app/cmd/wasm",
	"worker.wasm": "./app/cmd/worker",
}

// Build makes the site from the module's source in root, with go and npm.
func Build(ctx context.Context, root string) (Site, error) {
	parts, err := Parts(ctx, root)
	if err != nil {
		return nil, err
	}
	return assembleWithPages(ctx, root, parts)
}

// BuildAnyway is Build for a machine that may have no npm, or no way to its
// registry. The site then has no extras, and log is told why.
func BuildAnyway(ctx context.Context, root string, log io.Writer) (Site, error) {
	parts, err := gather(ctx, root, func(cause error) error {
		_, _ = fmt.Fprintf(log, "Building without the files that come from npm: %v\n", cause)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	return assembleWithPages(ctx, root, parts)
}

// assembleWithPages adds the plain pages. They are no part of the release, so
// they are not kept offline, and a change in them makes nobody reload.
func assembleWithPages(ctx context.Context, root string, parts Site) (Site, error) {
	s, err := Assemble(parts)
	if err != nil {
		return nil, err
	}
	// The settings are those of `make build`, so that both use one set of compiled packages.
	printed, err := Go(ctx, root, []string{"CGO_ENABLED=0"}, "run", "-mod=readonly", "-trimpath", "-buildvcs=false", "./app/cmd/mkpages")
	if err != nil {
		return nil, err
	}
	var pages Site
	if err := json.Unmarshal([]byte(printed), &pages); err != nil {
		return nil, err
	}
	maps.Copy(s, pages)
	return s, nil
}

// Parts gathers what Assemble needs, by file name: the files of web/, the
// compiled programs, the extras, their licences, and the toolchain's own wasm_exec.js.
func Parts(ctx context.Context, root string) (Site, error) {
	return gather(ctx, root, func(cause error) error {
		return fmt.Errorf("the whole site needs npm, which comes with Node.js, for Python and the code editor: %w", cause)
	})
}

// gather goes on without the extras if noExtras, given the cause, returns nil.
func gather(ctx context.Context, root string, noExtras func(cause error) error) (Site, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	parts, err := readWeb(filepath.Join(root, "web"))
	if err != nil {
		return nil, err
	}
	goroot, err := Go(ctx, root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	parts[runtimeFile], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtimeFile))
	if err != nil {
		return nil, err
	}
	parts[NoticesFile], err = Notices(ctx, root)
	if err != nil {
		return nil, err
	}
	if cause := addExtras(ctx, root, parts); cause != nil {
		if err := noExtras(cause); err != nil {
			return nil, err
		}
	}

	work, err := os.MkdirTemp("", "pathpad-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	overlay, err := slimOverlay(ctx, root, work)
	if err != nil {
		return nil, err
	}
	for name, pkg := range programs {
		parts[name], err = compile(ctx, root, pkg, overlay, filepath.Join(work, name))
		if err != nil {
			return nil, err
		}
	}
	if !parts.HasExtras() {
		return parts, nil
	}
	return parts, shrink(ctx, filepath.Join(root, "web"), work, parts)
}

// notInlined are compiled without inlining, which makes them smaller. They
// wait on the DOM or run seldom; nothing that loops over cells belongs here.
var notInlined = []string{
	"./app/internal/ui", goAppModule + "/...", qrModule + "/...",
	"./app/internal/debugging", "./app/internal/importing", "./app/internal/library", "./app/internal/keeper",
	"./app/internal/rules", "./app/internal/catalog", "./app/internal/share", "./app/internal/store",
	"./app/internal/language", "./app/internal/remote", "./solver/internal/problems",
	"github.com/valyala/fastjson/...", "net/...", "time", "log", "os", "unique", "reflect", "internal/reflectlite", "internal/bisect", "internal/godebug",
}

func compile(ctx context.Context, root, pkg, overlay, out string) ([]byte, error) {
	args := []string{"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-overlay", overlay, "-o", out}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := Go(ctx, root, WasmEnv, append(args, pkg)...); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	if os.Getenv(keepPositions) != "" {
		return joinSegments(program, slices.Clone)
	}
	return joinSegments(program, withoutPositions)
}

var webExtensions = []string{".js", ".css", ".html", ".svg", ".png", ".webmanifest"}

func readWeb(dir string) (Site, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	parts := Site{}
	for _, entry := range entries {
		name := entry.Name()
		if !slices.Contains(webExtensions, filepath.Ext(name)) || isBundled(name) {
			continue
		}
		parts[name], err = os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
	}
	return parts, nil
}
