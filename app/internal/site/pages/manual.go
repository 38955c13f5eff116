package pages

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
)

const (
	manualFolder = "manual/"
	manualIndex  = "index.html"
	readme       = "README.md"
	docsFolder   = "app/docs"
)

var pictureExtensions = []string{".png", ".gif", ".svg", ".jpg"}

// chapter is one page of the manual.
type chapter struct {
	document
	// Name is its file's, in the manual's folder.
	Name string
}

// manualPage is what the manual's template shows.
type manualPage struct {
	chapter
	Chapters []chapter
}

func (b builder) addManual() error {
	docs, err := fs.Glob(b.source, docsFolder+"/*.md")
	if err != nil {
		return err
	}
	var chapters []chapter
	for _, source := range append([]string{readme}, docs...) {
		c, err := b.readChapter(source)
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		chapters = append(chapters, c)
	}
	sortAsListed(chapters[1:], chapters[0].links)
	for _, c := range chapters {
		title := c.Title + " · Manual"
		if c.Name == manualIndex {
			title = "Manual"
		}
		err := b.add("manual.html", page{Path: manualFolder + c.Name, Title: title, Description: c.summary, Content: manualPage{c, chapters}})
		if err != nil {
			return err
		}
	}
	return nil
}

// sortAsListed follows the README's last links, which are its table of pages. Pages that it lacks go last.
func sortAsListed(chapters []chapter, links []string) {
	place := map[string]int{}
	for i, link := range links {
		place[link] = i - len(links)
	}
	slices.SortStableFunc(chapters, func(a, b chapter) int { return cmp.Compare(place[a.Name], place[b.Name]) })
}

func (b builder) readChapter(source string) (chapter, error) {
	markdown, err := fs.ReadFile(b.source, source)
	if err != nil {
		return chapter{}, err
	}
	d, err := renderMarkdown(markdown, func(address string) (string, error) { return b.moveLink(source, address) })
	return chapter{d, chapterName(source)}, err
}

// chapterName names the page that a file of the source becomes, or is "" if it becomes none.
func chapterName(source string) string {
	switch {
	case source == readme:
		return manualIndex
	case path.Dir(source) == docsFolder && path.Ext(source) == ".md":
		return strings.TrimSuffix(path.Base(source), ".md") + ".html"
	}
	return ""
}

// moveLink turns an address in a file of the source into one for the manual, and
// brings along the picture that it names. It gives "" for a file that the site lacks.
func (b builder) moveLink(source, address string) (string, error) {
	u, err := url.Parse(address)
	if err != nil {
		return "", err
	}
	namesSourceFile := u.Scheme == "" && u.Host == "" && u.Path != ""
	if !namesSourceFile {
		return address, nil
	}
	target := path.Join(path.Dir(source), u.Path)
	switch {
	case chapterName(target) != "":
		u.Path = chapterName(target)
	case slices.Contains(pictureExtensions, path.Ext(target)):
		u.Path = strings.TrimPrefix(target, docsFolder+"/")
		b.files[manualFolder+u.Path], err = fs.ReadFile(b.source, target)
	default:
		return "", nil
	}
	return u.String(), err
}
