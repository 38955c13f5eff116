package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

const mostBytes = 2.4 * megabyte

func byteRows() []measurement { return []measurement{{"bytes", (*bench).bytesBeforeLive}} }

func (b *bench) bytesBeforeLive() {
	var sent, inflated float64
	for _, name := range b.filesBeforeLive() {
		size, plain := b.sizes(filepath.Join(b.siteDir, name))
		sent, inflated = sent+size, inflated+plain
	}
	b.add(row{
		what:     "bytes before the page is live, on a host that does not compress",
		ours:     mb(sent),
		baseline: mb(inflated) + " with a plain .wasm",
		target:   mb(mostBytes),
		met:      sent <= mostBytes,
	})
}

// filesBeforeLive lists what a first visit asks for until it shows an answer.
func (b *bench) filesBeforeLive() []string {
	var (
		mutex sync.Mutex
		asked []string
		files = http.FileServer(http.Dir(b.siteDir))
	)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Clean(r.URL.Path)
		if name == "/" {
			name = "/index.html"
		}
		mutex.Lock()
		asked = append(asked, name)
		mutex.Unlock()
		files.ServeHTTP(w, r)
	}))
	defer host.Close()
	p := b.chrome.Open(b, host.URL, browser.Options{})
	defer p.Close()
	p.Live()
	p.Answer()
	mutex.Lock()
	defer mutex.Unlock()
	// The offline copy starts after the page is live, but maybe before we notice.
	if i := slices.Index(asked, "/sw.js"); i >= 0 {
		return slices.Clone(asked[:i])
	}
	return slices.Clone(asked)
}

// sizes returns the bytes of a file, and those of its content if it is gzipped.
func (b *bench) sizes(name string) (size, plain float64) {
	file, err := os.Open(name)
	b.check(err)
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	b.check(err)
	inflated := info.Size()
	if strings.HasSuffix(name, ".gz") {
		content, err := gzip.NewReader(file)
		b.check(err)
		inflated, err = io.Copy(io.Discard, content)
		b.check(err)
	}
	return float64(info.Size()), float64(inflated)
}
