// Package pages makes the site's plain pages, which need no script: the
// problems, in English and Korean, and the manual.
//
// Their links are relative and spell index.html out, so they work under any
// path of any host.
package pages

import (
	"bytes"
	"html/template"
	"io/fs"
	"path"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const (
	templateFolder = "web/pages/"
	styleFile      = "pages.css"
	appFile        = "index.html"
	// previewFile is in each problem's folder, and at the root for the other pages.
	previewFile = "preview.png"
)

// Build makes the pages and the files that they use, by their paths in the
// site. Source is the module's source tree.
func Build(source fs.FS) (map[string][]byte, error) {
	b, err := newBuilder(source)
	if err != nil {
		return nil, err
	}
	if err := b.addProblems(); err != nil {
		return nil, err
	}
	return b.files, b.addManual()
}

type builder struct {
	source    fs.FS
	templates *template.Template
	previews  previewer
	files     map[string][]byte
}

func newBuilder(source fs.FS) (builder, error) {
	templates, err := template.ParseFS(source, templateFolder+"*.html")
	if err != nil {
		return builder{}, err
	}
	style, err := fs.ReadFile(source, templateFolder+styleFile)
	if err != nil {
		return builder{}, err
	}
	previews, err := newPreviewer(source)
	return builder{source, templates, previews, map[string][]byte{styleFile: style}}, err
}

// page is what a template is given. Its paths start at the site's root.
type page struct {
	Path               string
	Korean             bool
	Title, Description string
	// Picture is for chat apps, and PictureAlt says what it shows.
	Picture, PictureAlt string
	// Translated is true where the page is there in both languages.
	Translated bool
	// Content is what the page's own template shows.
	Content any
}

func (b builder) add(templateName string, p page) error {
	if p.Picture == "" {
		p.Picture = previewFile
		p.PictureAlt = p.Say(text.T("A grid puzzle with its best route drawn in", "최적 경로가 그려진 격자 문제"))
	}
	var out bytes.Buffer
	err := b.templates.ExecuteTemplate(&out, templateName, p)
	b.files[p.Path] = out.Bytes()
	return err
}

// T picks the page's language.
func (p page) T(en, ko string) string { return p.Say(text.T(en, ko)) }

// Say picks the page's language.
func (p page) Say(message solver.Text) string { return text.In(message, p.Korean) }

// To gives the link from the page to a path of the site.
func (p page) To(target string) string {
	up := ""
	for folder := path.Dir(p.Path); folder != "."; folder = path.Dir(folder) {
		if inside, found := strings.CutPrefix(target, folder+"/"); found {
			return up + inside
		}
		up += "../"
	}
	return up + target
}

// Twin gives the link to the same page in a language.
func (p page) Twin(korean bool) string {
	return p.To(inLanguage(strings.TrimPrefix(p.Path, koreanFolder), korean))
}

// App gives the link to Pathpad itself.
func (p page) App() string { return p.To(appFile) }

// Problems gives the link to the list of problems.
func (p page) Problems() string { return p.To(inLanguage(problemList, p.Korean)) }

// Manual gives the link to the manual's first page.
func (p page) Manual() string { return p.To(manualFolder + manualIndex) }

const koreanFolder = "ko/"

func inLanguage(name string, korean bool) string {
	if korean {
		return koreanFolder + name
	}
	return name
}
