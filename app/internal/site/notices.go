package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesFile holds the licences of others' code in a site or an archive.
const NoticesFile = "THIRD-PARTY-NOTICES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

// Notices returns the licences of Go and of every module linked into the page,
// and also into the command line if it is built with one of the environments.
func Notices(ctx context.Context, root string, environments ...[]string) ([]byte, error) {
	modules, err := linkedModules(ctx, root, WasmEnv, programs["app.wasm"], programs["worker.wasm"])
	if err != nil {
		return nil, err
	}
	for _, env := range environments {
		more, err := linkedModules(ctx, root, env, "./app/cmd/pathpad")
		if err != nil {
			return nil, err
		}
		modules = append(modules, more...)
	}
	slices.Sort(modules)

	goroot, err := Go(ctx, root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// Some distributions move Go's licence; its vendored packages carry the same text.
	text, err := appendLicences([]byte("Pathpad contains the following software.\n"),
		"Go: its runtime, standard library and wasm_exec.js", goroot, filepath.Join(goroot, "src", "vendor", "golang.org", "x", "net"))
	if err != nil {
		return nil, err
	}
	for _, module := range slices.Compact(modules) {
		name, dir, _ := strings.Cut(module, "\t")
		text, err = appendLicences(text, name, dir)
		if err != nil {
			return nil, err
		}
	}
	return text, nil
}

// linkedModules gives a name, a tab and a directory for each package of another module.
func linkedModules(ctx context.Context, root string, env []string, packages ...string) ([]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	out, err := Go(ctx, root, env, append([]string{"list", "-buildvcs=false", "-deps", "-f", format}, packages...)...)
	return strings.FieldsFunc(out, func(r rune) bool { return r == '\n' }), err
}

// appendLicences adds the licence files of the first of dirs that has any.
func appendLicences(text []byte, title string, dirs ...string) ([]byte, error) {
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		before := len(text)
		for _, entry := range entries {
			if !licenceName.MatchString(entry.Name()) {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n==== %s (%s) ====\n\n%s", title, entry.Name(), licence)
		}
		if len(text) > before {
			return text, nil
		}
	}
	return nil, fmt.Errorf("found no licence for %s in %s", title, dirs[0])
}

const extrasHeading = "\nThe page loads the following software when it is needed.\n"

// ExtraNotices returns the part of the site's notices that is about its extras.
func (s Site) ExtraNotices() []byte {
	start := bytes.Index(s[NoticesFile], []byte(extrasHeading))
	if start < 0 {
		return nil
	}
	return s[NoticesFile][start:]
}

// extraNotices returns the licences of Pyodide and of the packages in the bundles.
func extraNotices(root, modules string, packages []string) ([]byte, error) {
	// Pyodide's package has no licence file, for itself or for Python.
	copies := filepath.Join(root, "app", "internal", "site", "licences")
	text, err := appendLicences([]byte(extrasHeading), "Python, inside Pyodide", filepath.Join(copies, "python"))
	if err != nil {
		return nil, err
	}
	packages = append(packages, "pyodide")
	slices.Sort(packages)
	for _, name := range slices.Compact(packages) {
		dir := filepath.Join(modules, name)
		version, err := packageVersion(dir)
		if err != nil {
			return nil, err
		}
		text, err = appendLicences(text, name+" "+version, dir, filepath.Join(copies, name))
		if err != nil {
			return nil, err
		}
	}
	return text, nil
}

func packageVersion(dir string) (string, error) {
	data, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err != nil {
		return "", err
	}
	var manifest struct{ Version string }
	err = json.Unmarshal(data, &manifest)
	return manifest.Version, err
}
