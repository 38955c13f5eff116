package site

import (
	"encoding/xml"
	"fmt"
	"html"
	"maps"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

const (
	previewFile = "preview.png"
	sitemapFile = "sitemap.xml"
)

// ParseBase reads the address that the site will be published at. For "" it gives nil.
func ParseBase(address string) (*url.URL, error) {
	if address == "" {
		return nil, nil
	}
	u, err := url.Parse(address)
	if err != nil || !isWebAddress(u) {
		return nil, &solver.Error{Cause: solver.Text{
			En: "%q is not a web address such as https://example.org/pathpad/",
			Ko: "%q: https://example.org/pathpad/ 같은 웹 주소가 아닙니다",
		}.With(address)}
	}
	u.RawQuery, u.Fragment, u.Path = "", "", strings.TrimSuffix(u.Path, indexFile)
	return u, nil
}

func isWebAddress(u *url.URL) bool {
	return u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// crawledAddress matches a tag up to the end of the address that it gives to chat apps or search engines.
var crawledAddress = regexp.MustCompile(
	`(<meta property="og:(?:image|url)" content="|<link rel="canonical" href="|<link rel="alternate" hreflang="[^"]+" href=")([^"]+)`)

// PublishedAt returns a copy with a sitemap, and with the full addresses that chat
// apps and search engines need. Browsers load none of those, so the copy still
// works at any address. With a nil base, the site stays as it is.
func (s Site) PublishedAt(base *url.URL) Site {
	if base == nil {
		return s
	}
	fullAddress := func(name string) string { return html.EscapeString(base.JoinPath(name).String()) }
	published := maps.Clone(s)
	sitemap := []byte(xml.Header + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for _, name := range s.Names() {
		isPage := path.Ext(name) == ".html" && !strings.HasPrefix(name, releasePrefix)
		if !isPage {
			continue
		}
		published[name] = crawledAddress.ReplaceAllFunc(s[name], func(tag []byte) []byte {
			found := crawledAddress.FindStringSubmatch(string(tag))
			return []byte(found[1] + fullAddress(path.Join(path.Dir(name), found[2])))
		})
		sitemap = fmt.Appendf(sitemap, "<url><loc>%s</loc></url>\n", fullAddress(name))
	}
	published[sitemapFile] = append(sitemap, "</urlset>\n"...)
	return published
}
