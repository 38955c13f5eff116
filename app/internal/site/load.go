package site

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
)

// embedded is empty in the source. EmbedOverlay fills it for one build.
//
//go:embed embedded.zip
var embedded []byte

// EmbedOverlay returns a file for `go build -overlay` that puts the site
// inside the binary, with nothing written to the source tree in root.
func (s Site) EmbedOverlay(root, work string) (string, error) {
	archive := filepath.Join(work, "site.zip")
	if err := s.saveZip(archive); err != nil {
		return "", err
	}
	return writeOverlay(work, map[string]string{filepath.Join(root, "app", "internal", "site", "embedded.zip"): archive})
}

// Load returns the site inside this binary. One from plain `go install` has
// none: it builds the site once into the user's cache, and says so on log.
func Load(ctx context.Context, log io.Writer) (Site, error) {
	if len(embedded) > 0 {
		s, err := unzip(embedded)
		if err == nil && !s.HasExtras() {
			_, _ = fmt.Fprintln(log, LeftOut, "For those, install npm and build again.")
		}
		return s, err
	}
	cached, err := cachePath()
	if err != nil {
		return nil, fmt.Errorf("this binary has no page inside, and no cache to build one in: %w", err)
	}
	s, err := loadOrBuild(ctx, cached, log)
	if err == nil && !s.HasExtras() {
		_, _ = fmt.Fprintln(log, LeftOut, "For those, install npm and delete", cached)
	}
	return s, err
}

func loadOrBuild(ctx context.Context, cached string, log io.Writer) (Site, error) {
	if s, err := readZip(cached); err == nil {
		return s, nil
	}
	_, _ = fmt.Fprintf(log, "This binary has no page inside. Building one with Go, once, into %s\n", cached)
	s, err := buildOwnSource(ctx, log)
	if err != nil {
		return nil, fmt.Errorf("cannot build the page: %w\n`make install` in a clone installs a binary with the page inside", err)
	}
	if err := s.saveZip(cached); err != nil {
		_, _ = fmt.Fprintf(log, "The page could not be kept, so it will be built again next time: %v\n", err)
	}
	return s, nil
}

// cachePath depends on the binary's bytes, since builds from a clone may all
// carry the same version.
func cachePath() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	binary, err := os.ReadFile(self)
	if err != nil {
		return "", err
	}
	return filepath.Join(cache, "pathpad", "site-"+digest(binary)[:16]+".zip"), nil
}

func readZip(name string) (Site, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return unzip(data)
}

func (s Site) saveZip(name string) error {
	var archive bytes.Buffer
	if err := s.Zip(&archive); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	return errors.Join(replaceFile(root, filepath.Base(name), archive.Bytes()), root.Close())
}

func buildOwnSource(ctx context.Context, log io.Writer) (Site, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("the go command is not on PATH")
	}
	// Only a module that was downloaded has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return buildVersion(ctx, info.Main.Version, log)
	}
	_, thisFile, _, _ := runtime.Caller(0)
	clone := filepath.Join(thisFile, "..", "..", "..", "..")
	if filepath.IsAbs(clone) && isRoot(clone) {
		return BuildAnyway(ctx, clone, log)
	}
	// The clone has moved, or -trimpath hid where it was.
	if root, err := Root(); err == nil {
		return BuildAnyway(ctx, root, log)
	}
	return nil, errors.New("the clone that it was built from is not there; run this command once inside a clone")
}

// buildVersion builds in a copy, as slimOverlay cannot work in the module cache.
func buildVersion(ctx context.Context, version string, log io.Writer) (Site, error) {
	work, err := os.MkdirTemp("", "pathpad-source-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	source, err := moduleDir(ctx, work, modulePath+"@"+version)
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(work, os.DirFS(source)); err != nil {
		return nil, err
	}
	return BuildAnyway(ctx, work, log)
}
