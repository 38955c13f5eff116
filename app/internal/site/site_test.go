package site

import (
	"bytes"
	"encoding/xml"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// assemble lays out the real web/ around programs that hold only code.
func assemble(t *testing.T, code string, more ...Site) Site {
	t.Helper()
	parts, err := readWeb(filepath.Join("..", "..", "..", "web"))
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(parts, Site{"app.wasm": []byte(code), "worker.wasm": []byte(code), "wasm_exec.js": []byte("//")})
	for _, files := range more {
		maps.Copy(parts, files)
	}
	s, err := Assemble(parts)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestContentAloneNamesTheRelease(t *testing.T) {
	first, again, second := assemble(t, "one"), assemble(t, "one"), assemble(t, "two")
	if !reflect.DeepEqual(first, again) {
		t.Error("the same parts gave two sites")
	}
	for name := range first {
		if strings.HasPrefix(name, releasePrefix) && second[name] != nil {
			t.Errorf("two releases share %s", name)
		}
	}
	for _, name := range []string{indexFile, loaderFile, workerFile} {
		if bytes.Equal(first[name], second[name]) {
			t.Errorf("%s does not change with the release", name)
		}
	}
}

func TestEveryReferenceIsAFileOfTheSite(t *testing.T) {
	s := assemble(t, "one")
	head, _, _ := bytes.Cut(s[indexFile], []byte("<body"))
	text := string(head) + string(s["manifest.webmanifest"])
	references := regexp.MustCompile(`(?:src=|href=|"src": |og:image" content=)"([^"?]*)`).FindAllStringSubmatch(text, -1)
	if len(references) < 10 {
		t.Fatalf("found only %q", references)
	}
	for _, reference := range references {
		if s[reference[1]] == nil {
			t.Errorf("%s is not in the site", reference[1])
		}
	}
}

func TestZipReadsBack(t *testing.T) {
	s := assemble(t, "one")
	var archive bytes.Buffer
	if err := s.Zip(&archive); err != nil {
		t.Fatal(err)
	}
	if back, err := unzip(archive.Bytes()); err != nil || !reflect.DeepEqual(back, s) {
		t.Errorf("read back %v, %v", back.Names(), err)
	}
}

func TestPreviewAddress(t *testing.T) {
	s := assemble(t, "one")
	for base, want := range map[string]string{
		"":                                     "preview.png",
		"https://example.org":                  "https://example.org/preview.png",
		"https://example.org/a/index.html?x#y": "https://example.org/a/preview.png",
		`https://example.org/a&"b/`:            "https://example.org/a&amp;%22b/preview.png",
	} {
		address, err := ParseBase(base)
		if err != nil || !bytes.Contains(s.PublishedAt(address)[indexFile], []byte(`og:image" content="`+want+`"`)) {
			t.Errorf("%q gave %q, %v; want %q", base, address, err, want)
		}
	}
	for _, base := range []string{"example.org", "/a/", "ftp://example.org/", "https://"} {
		if _, err := ParseBase(base); err == nil {
			t.Errorf("%q was accepted", base)
		}
	}
}

func TestPublishingGivesCrawlersFullAddresses(t *testing.T) {
	const (
		page = `<link rel="canonical" href="index.html"><link rel="alternate" hreflang="en" href="../../a/index.html">` +
			`<meta property="og:url" content="index.html"><meta property="og:image" content="../../a/preview.png">`
		want = `<link rel="canonical" href="BASE/ko/a/index.html"><link rel="alternate" hreflang="en" href="BASE/a/index.html">` +
			`<meta property="og:url" content="BASE/ko/a/index.html"><meta property="og:image" content="BASE/a/preview.png">`
		loaded  = `<link rel="stylesheet" href="../../pages.css"><a hreflang="en" href="../../a/index.html">`
		escaped = "https://example.org/%EA%B8%B8&amp;"
	)
	s := Site{indexFile: []byte("app"), "ko/a/index.html": []byte(page + loaded), "a/preview.png": {0}, releasePrefix + "1/b.html": {0}}
	base, err := ParseBase("https://example.org/길&")
	if err != nil {
		t.Fatal(err)
	}
	published := s.PublishedAt(base)
	if got := string(published["ko/a/index.html"]); got != strings.ReplaceAll(want, "BASE", escaped)+loaded {
		t.Errorf("the page became %s", got)
	}
	var sitemap struct {
		Pages []string `xml:"url>loc"`
	}
	err = xml.Unmarshal(published[sitemapFile], &sitemap)
	listed := []string{"https://example.org/%EA%B8%B8&/index.html", "https://example.org/%EA%B8%B8&/ko/a/index.html"}
	if err != nil || !slices.Equal(sitemap.Pages, listed) {
		t.Errorf("the sitemap lists %q, %v", sitemap.Pages, err)
	}
	if s.PublishedAt(nil)[sitemapFile] != nil {
		t.Error("there is a sitemap without a base")
	}
}

func TestServe(t *testing.T) {
	s := Site{indexFile: []byte("page"), "a/b.js": []byte("script"), "c/index.html": []byte("list")}
	for _, c := range []struct {
		method, target, etag string
		status               int
		contentType, body    string
	}{
		{"GET", "/", "", 200, "text/html", "page"},
		{"GET", "/index.html?x", "", 200, "text/html", "page"},
		{"GET", "/a/b.js", `"old"`, 200, "text/javascript", "script"},
		{"GET", "/a/b.js", `"` + digest(s["a/b.js"]) + `"`, 304, "", ""},
		{"GET", "/a/", "", 404, "text/plain", "404"},
		{"GET", "/c/", "", 200, "text/html", "list"},
		{"GET", "/c", "", 302, "", ""},
		{"POST", "/", "", 405, "text/plain", "only GET"},
	} {
		r, w := httptest.NewRequest(c.method, c.target, http.NoBody), httptest.NewRecorder()
		r.Header.Set("If-None-Match", c.etag)
		s.ServeHTTP(w, r)
		if w.Code != c.status || !strings.HasPrefix(w.Header().Get("Content-Type"), c.contentType) || !strings.HasPrefix(w.Body.String(), c.body) {
			t.Errorf("%+v: got %d %v %q", c, w.Code, w.Header(), w.Body)
		}
	}
}
