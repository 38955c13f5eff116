package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// extrasFolder holds the extras: the files that are made with npm, and that
// the page loads on need. Each is named after its own content, not the
// release's, so that a visitor's copy lasts until that file changes.
const extrasFolder = "extras/"

// LeftOut tells what a site without extras cannot do.
const LeftOut = "This build of the page leaves out Python, the code editor and the search for the wrong line in JavaScript."

// bundles gives esbuild's flags for each script of web/ that imports from npm.
var bundles = map[string][]string{
	"editor.js": {"--format=esm"},
	// The sandbox can import nothing, so this one leaves its exports in a variable.
	"watch.js": {"--format=iife", "--global-name=watching"},
}

// isBundled is true of a bundle's script and of its parts, such as watch-x.js.
func isBundled(name string) bool {
	first, _, _ := strings.Cut(strings.TrimSuffix(name, ".js"), "-")
	return bundles[first+".js"] != nil
}

// HasExtras tells whether the site was built with npm.
func (s Site) HasExtras() bool { return slices.ContainsFunc(s.Names(), isExtra) }

func isExtra(name string) bool { return strings.HasPrefix(name, extrasFolder) }

// addExtras adds the extras and their licences to parts, or fails and adds nothing.
func addExtras(ctx context.Context, root string, parts Site) error {
	web := filepath.Join(root, "web")
	installed, err := installPackages(ctx, web)
	if err != nil {
		return err
	}
	modules := filepath.Join(installed, "node_modules")
	extras := Site{}
	for _, name := range pyodideFiles {
		extras[name+".gz"], err = os.ReadFile(filepath.Join(installed, name+".gz"))
		if err != nil {
			return fmt.Errorf("%w; delete %s, and build again", err, installed)
		}
	}
	var packages []string
	for name := range bundles {
		script, used, err := bundle(ctx, web, modules, name)
		if err != nil {
			return err
		}
		extras[name] = script
		packages = append(packages, used...)
	}
	notices, err := extraNotices(root, modules, packages)
	if err != nil {
		return err
	}
	parts[NoticesFile] = append(parts[NoticesFile], notices...)
	for name, data := range extras {
		parts[extrasFolder+name] = data
	}
	return nil
}

// bundle joins a script of web with what it imports, and names the packages used.
func bundle(ctx context.Context, web, modules, name string) (script []byte, packages []string, err error) {
	work, err := os.MkdirTemp("", "pathpad-bundle-")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	out, report := filepath.Join(work, name), filepath.Join(work, "report.json")
	args := []string{name, "--bundle", "--outfile=" + out, "--metafile=" + report}
	_, err = esbuild(ctx, web, modules, append(args, bundles[name]...)...)
	if err != nil {
		return nil, nil, err
	}
	script, err = os.ReadFile(out)
	if err != nil {
		return nil, nil, err
	}
	packages, err = packagesIn(report)
	return script, packages, err
}

// packagesIn reads esbuild's report of a bundle's sources.
func packagesIn(report string) ([]string, error) {
	data, err := os.ReadFile(report)
	if err != nil {
		return nil, err
	}
	var sources struct{ Inputs map[string]any }
	if err := json.Unmarshal(data, &sources); err != nil {
		return nil, err
	}
	var packages []string
	for source := range sources.Inputs {
		_, inside, found := strings.Cut(source, "node_modules/")
		if !found {
			continue
		}
		steps := strings.Split(inside, "/")
		name := steps[0]
		if strings.HasPrefix(name, "@") {
			name += "/" + steps[1]
		}
		packages = append(packages, name)
	}
	return packages, nil
}

// extra is what the loader knows about one of the extras.
type extra struct {
	Path string `json:"path"`
	// Size is that of the inflated content.
	Size int `json:"size"`
}

// placeExtras puts the extras among parts into s, and describes them by name.
func (s Site) placeExtras(parts Site) (map[string]extra, error) {
	extras := map[string]extra{}
	for part, stored := range parts {
		file, found := strings.CutPrefix(part, extrasFolder)
		if !found {
			continue
		}
		content, err := inflated(file, stored)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", part, err)
		}
		place := extrasFolder + digest(content)[:12] + "-" + file
		s[place] = stored
		extras[strings.TrimSuffix(file, ".gz")] = extra{Path: place, Size: len(content)}
	}
	return extras, nil
}

func inflated(name string, data []byte) ([]byte, error) {
	if !strings.HasSuffix(name, ".gz") {
		return data, nil
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
