package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const shellFile = "shell.html"

// releaseMark stands in the scripts of web/, minified or not, where the release is described.
var releaseMark = regexp.MustCompile(strings.ReplaceAll(`{ version: "", folder: "", sizes: {}, files: {}, extras: {} }`, " ", " ?"))

// release is what the loader and the service worker know about their site.
type release struct {
	Version string `json:"version"`
	Folder  string `json:"folder"`
	// Sizes holds each program's inflated size, for the progress bar.
	Sizes map[string]int `json:"sizes,omitempty"`
	// Files holds the SHA-256 of each file to keep offline, once inflated. It
	// is empty for HTML, to which some hosts add snippets.
	Files map[string]string `json:"files,omitempty"`
	// Extras is nil for the service worker, which does not fetch them.
	Extras map[string]extra `json:"extras"`
}

// templates are the parts that are filled in once the release is known.
var templates = []string{indexFile, shellFile, loaderFile, workerFile}

func isProgram(name string) bool { return path.Ext(name) == ".wasm" }

func isPacked(name string) bool { return strings.HasSuffix(name, ".wasm.gz") }

// hasFixedAddress is true of what installers, chat apps and people link to.
func hasFixedAddress(name string) bool {
	return name == NoticesFile || slices.Contains([]string{".png", ".svg", ".webmanifest"}, path.Ext(name))
}

// Assemble lays out a site from its Parts.
func Assemble(parts Site) (Site, error) {
	shell, err := render(parts, shellFile, shellData())
	if err != nil {
		return nil, err
	}
	parts = maps.Clone(parts)
	parts[shellFile] = shell
	packed, err := compressPrograms(parts)
	if err != nil {
		return nil, err
	}

	version := parts.Version()
	folder := releasePrefix + version + "/"
	s, sizes, files := Site{}, map[string]int{}, map[string]string{}
	for name, data := range parts {
		place, stored := folder+name, data
		switch {
		case slices.Contains(templates, name), isExtra(name), isPacked(name):
			continue
		case isProgram(name):
			place, stored = place+".gz", packed[name]
			sizes[name] = len(data)
		case hasFixedAddress(name):
			place = name
		}
		s[place], files[place] = stored, digest(data)
		if path.Ext(name) == ".html" {
			files[place] = ""
		}
	}
	delete(files, previewFile)
	delete(files, NoticesFile)

	extras, err := s.placeExtras(parts)
	if err != nil {
		return nil, err
	}
	s[loaderFile], err = describe(parts, loaderFile, release{Version: version, Folder: folder, Sizes: sizes, Extras: extras})
	if err != nil {
		return nil, err
	}
	files[loaderFile] = digest(s[loaderFile])
	s[workerFile], err = describe(parts, workerFile, release{Version: version, Folder: folder, Files: files})
	if err != nil {
		return nil, err
	}
	s[indexFile], err = render(parts, indexFile, map[string]any{"Version": version, "Folder": folder, "Shell": template.HTML(shell)})
	return s, err
}

func render(parts Site, name string, data any) ([]byte, error) {
	if parts[name] == nil {
		return nil, fmt.Errorf("web/%s is missing", name)
	}
	page, err := template.New(name).Option("missingkey=error").Parse(string(parts[name]))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, data)
	return out.Bytes(), err
}

func describe(parts Site, name string, r release) ([]byte, error) {
	marks := releaseMark.FindAll(parts[name], -1)
	if len(marks) != 1 {
		return nil, fmt.Errorf("web/%s must hold %s once", name, releaseMark)
	}
	description, err := json.Marshal(r)
	return releaseMark.ReplaceAllLiteral(parts[name], description), err
}
