package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"path"
)

const (
	shellFile = "shell.html"
	// releaseMark stands in the scripts of web/ where the release is described.
	releaseMark = `/* release */ { version: "", folder: "", sizes: {}, files: {} }`
)

// release is what the loader and the service worker know about their site.
type release struct {
	Version string `json:"version"`
	Folder  string `json:"folder"`
	// Sizes holds each program's inflated size, for the progress bar.
	Sizes map[string]int `json:"sizes,omitempty"`
	// Files holds the SHA-256 of each file to keep offline, once inflated. It
	// is empty for HTML, to which some hosts add snippets.
	Files map[string]string `json:"files,omitempty"`
}

// Assemble lays out a site from its Parts.
func Assemble(parts Site) (Site, error) {
	var err error
	parts = maps.Clone(parts)
	if parts[shellFile], err = render(parts, shellFile, shellData()); err != nil {
		return nil, err
	}
	packed, err := compressPrograms(parts)
	if err != nil {
		return nil, err
	}

	version := parts.Version()
	folder := releasePrefix + version + "/"
	s, sizes, files := Site{}, map[string]int{}, map[string]string{}
	for name, data := range parts {
		place, stored := folder+name, data
		switch ext := path.Ext(name); {
		case name == indexFile || name == shellFile || name == loaderFile || name == workerFile:
			continue
		case ext == ".wasm":
			place, stored, sizes[name] = place+".gz", packed[name], len(data)
		case ext == ".png" || ext == ".svg" || ext == ".webmanifest" || name == NoticesFile:
			place = name
		}
		s[place], files[place] = stored, digest(data)
		if path.Ext(name) == ".html" {
			files[place] = ""
		}
	}
	delete(files, previewFile)
	delete(files, NoticesFile)

	if s[loaderFile], err = describe(parts, loaderFile, release{Version: version, Folder: folder, Sizes: sizes}); err != nil {
		return nil, err
	}
	files[loaderFile] = digest(s[loaderFile])
	if s[workerFile], err = describe(parts, workerFile, release{Version: version, Folder: folder, Files: files}); err != nil {
		return nil, err
	}
	s[indexFile], err = render(parts, indexFile, map[string]any{"Version": version, "Folder": folder, "Shell": template.HTML(parts[shellFile])})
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
	before, after, found := bytes.Cut(parts[name], []byte(releaseMark))
	if !found {
		return nil, fmt.Errorf("web/%s lacks %s", name, releaseMark)
	}
	description, err := json.Marshal(r)
	return bytes.Join([][]byte{before, description, after}, nil), err
}
