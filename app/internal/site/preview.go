package site

import (
	"bytes"
	"html"
	"maps"
	"net/url"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

const previewFile = "preview.png"

// PreviewAddress is where the picture for chat apps will be when the site is
// published at base. With no base it is relative, which few of them accept.
func PreviewAddress(base string) (string, error) {
	if base == "" {
		return previewFile, nil
	}
	u, err := url.Parse(base)
	if err != nil || !isWebAddress(u) {
		return "", &solver.Error{Cause: solver.Text{
			En: "%q is not a web address such as https://example.org/pathpad/",
			Ko: "%q: https://example.org/pathpad/ 같은 웹 주소가 아닙니다",
		}.With(base)}
	}
	u.RawQuery, u.Fragment, u.Path = "", "", strings.TrimSuffix(u.Path, indexFile)
	return u.JoinPath(previewFile).String(), nil
}

func isWebAddress(u *url.URL) bool {
	return u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// WithPreviewAt returns a copy that sends chat apps to address for its picture.
// Browsers never load that, so the copy still works at any address.
func (s Site) WithPreviewAt(address string) Site {
	published := maps.Clone(s)
	published[indexFile] = bytes.ReplaceAll(s[indexFile], []byte(`content="`+previewFile+`"`), []byte(`content="`+html.EscapeString(address)+`"`))
	return published
}
