package site

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"time"
)

// contentTypes does not lean on the system's table, which on Windows may call
// scripts plain text.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".svg":         "image/svg+xml",
	".gif":         "image/gif",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".gz":          "application/gzip",
}

// ServeHTTP serves the site at the root, as a plain static host would.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += indexFile
	}
	if s[name+"/"+indexFile] != nil {
		// Relative, as the site may be served under a prefix.
		w.Header().Set("Location", path.Base(name)+"/")
		w.WriteHeader(http.StatusFound)
		return
	}
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if contentType, ok := contentTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", contentType)
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", `"`+digest(data)+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
