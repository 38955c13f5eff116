// Package site builds Pathpad's static website, serves it and exports it.
//
// A site's root holds index.html, the loader, the service worker and the
// pictures, whose addresses never change. All else lies in a folder named
// after the content, so a page never mixes the files of two releases.
// The extras, which are large and seldom change, have a folder of their own.
// The plain pages, which package pages makes, belong to no release.
package site

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"time"
)

const (
	indexFile  = "index.html"
	loaderFile = "loader.js"
	workerFile = "sw.js"
	styleFile  = "style.css"
	// runtimeFile is Go's side of WebAssembly, from the toolchain.
	runtimeFile = "wasm_exec.js"
	// releasePrefix starts the name of the folder that holds one release.
	releasePrefix = "app-"
)

// ArchiveTime dates the files in archives, so that builds are reproducible.
var ArchiveTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Site holds a website's files by their slash-separated paths.
type Site map[string][]byte

// Names lists the paths in sorted order.
func (s Site) Names() []string { return slices.Sorted(maps.Keys(s)) }

// Read loads every file of fsys.
func Read(fsys fs.FS) (Site, error) {
	s := Site{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == recordFile {
			return err
		}
		s[name], err = fs.ReadFile(fsys, name)
		return err
	})
	return s, err
}

// Zip writes the site as a zip archive that depends on the content alone.
func (s Site) Zip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range s.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: ArchiveTime}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(s[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}

func unzip(data []byte) (Site, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return Read(archive)
}

// Version is a short hash of every name and every byte.
func (s Site) Version() string {
	hash := sha256.New()
	for _, name := range s.Names() {
		hash.Write(fmt.Appendf(nil, "%s\x00%d\x00", name, len(s[name])))
		hash.Write(s[name])
	}
	return hex.EncodeToString(hash.Sum(nil))[:12]
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
