package browser

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pathpad/pathpad/app/internal/site"
)

// SubPath is where Serve puts the site, to show that it needs no root.
const SubPath = "/some/where/"

// Export returns a directory under dist/ that holds the site of the present
// source. It builds one only if the source has changed.
func Export(ctx context.Context) (string, error) {
	root, err := site.Root()
	if err != nil {
		return "", err
	}
	version, err := sourceVersion(root)
	if err != nil {
		return "", err
	}
	exports := filepath.Join(root, "dist", "e2e")
	dir := filepath.Join(exports, version)
	// An export writes the service worker last.
	if _, err := os.Stat(filepath.Join(dir, "sw.js")); err == nil {
		return dir, nil
	}
	s, err := site.Build(ctx, root)
	if err != nil {
		return "", err
	}
	if err := s.Export(dir); err != nil {
		return "", err
	}
	return dir, removeOthers(exports, version)
}

// removeOthers spares the present version, which another package's tests may be using.
func removeOthers(exports, version string) error {
	entries, err := os.ReadDir(exports)
	for _, entry := range entries {
		if entry.Name() != version {
			err = errors.Join(err, os.RemoveAll(filepath.Join(exports, entry.Name())))
		}
	}
	return err
}

// sourceVersion hashes all that the site is made of. Go's test cache sees
// these reads, so it never answers for a page that has changed.
func sourceVersion(root string) (string, error) {
	source := site.Site{"toolchain": []byte(runtime.Version())}
	for _, top := range []string{"go.mod", "go.sum", "README.md", "web", "solver", "app/cmd", "app/docs", "app/internal"} {
		err := filepath.WalkDir(filepath.Join(root, top), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.Name() == "testdata" || entry.Name() == "node_modules":
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
				source[name], err = os.ReadFile(name)
			}
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return source.Version(), nil
}

// Serve starts a plain file host on loopback, which does not compress, and
// returns the address of dir on it.
func Serve(dir string) (address string, stop func()) {
	server := httptest.NewServer(http.StripPrefix(SubPath, http.FileServer(http.Dir(dir))))
	return server.URL + SubPath, server.Close
}
