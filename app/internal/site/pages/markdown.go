package pages

import (
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	mdtext "github.com/yuin/goldmark/text"
)

// document is a file of Markdown as HTML.
type document struct {
	Title string
	Body  template.HTML
	// summary is its first paragraph.
	summary string
	links   []string
}

// A strict content security policy forbids aligning cells by style.
var converter = goldmark.New(goldmark.WithExtensions(
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
	extension.Strikethrough,
))

// longCell is the length past which a table's cell keeps some width on a phone, and its table scrolls.
const longCell = 40

// accessible lets what is too wide scroll, by keyboard too, and makes a table's empty corner no heading.
var accessible = strings.NewReplacer(
	"<table>", `<div class="wide" tabindex="0"><table>`, "</table>", "</table></div>",
	"<pre>", `<pre tabindex="0">`,
	"<th></th>", "<td></td>",
)

// renderMarkdown passes each address through move. A link that it turns into "" becomes plain text.
func renderMarkdown(markdown []byte, move func(address string) (string, error)) (document, error) {
	root := converter.Parser().Parse(mdtext.NewReader(markdown))
	var d document
	for _, link := range nodesOf[*ast.Link](root) {
		moved, err := move(string(link.Destination))
		if err != nil {
			return d, err
		}
		link.Destination, d.links = []byte(moved), append(d.links, moved)
		if moved == "" {
			unwrap(link)
		}
	}
	for _, image := range nodesOf[*ast.Image](root) {
		moved, err := move(string(image.Destination))
		if err != nil {
			return d, err
		}
		image.Destination = []byte(moved)
	}

	for _, cell := range nodesOf[*table.TableCell](root) {
		if len(plainText(markdown, cell)) > longCell {
			cell.SetAttributeString("class", []byte("long"))
		}
	}

	anchors := anchors{}
	for _, heading := range nodesOf[*ast.Heading](root) {
		words := plainText(markdown, heading)
		heading.SetAttributeString("id", []byte(anchors.next(words)))
		markKorean(heading, words)
		if d.Title == "" {
			d.Title = words
		}
	}
	for _, paragraph := range nodesOf[*ast.Paragraph](root) {
		words := plainText(markdown, paragraph)
		markKorean(paragraph, words)
		if d.summary == "" {
			d.summary = words
		}
	}
	d.Body = template.HTML(accessible.Replace(htmlOf(markdown, root))) //nolint:gosec // goldmark escapes text, and leaves raw HTML out
	return d, nil
}

var hangul, latin = regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`\p{Latin}`)

// markKorean tells screen readers of a block whose words are mostly Korean.
func markKorean(block ast.Node, words string) {
	if len(hangul.FindAllString(words, -1)) > len(latin.FindAllString(words, -1)) {
		block.SetAttributeString("lang", []byte("ko"))
	}
}

func nodesOf[T ast.Node](root ast.Node) (found []T) {
	if node, is := root.(T); is {
		found = append(found, node)
	}
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		found = append(found, nodesOf[T](child)...)
	}
	return found
}

// unwrap puts a node's children in its place.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

func htmlOf(markdown []byte, node ast.Node) string {
	var out strings.Builder
	_ = converter.Renderer().Render(&out, markdown, node) // Only writing can fail, and a Builder's does not.
	return out.String()
}

var tag = regexp.MustCompile(`<[^>]*>`)

func plainText(markdown []byte, node ast.Node) string {
	words := html.UnescapeString(tag.ReplaceAllString(htmlOf(markdown, node), ""))
	return strings.Join(strings.Fields(words), " ")
}

// anchors names headings as GitHub does, so that one link works in both places. goldmark's own names drop Korean.
type anchors map[string]bool

var notInAnchor = regexp.MustCompile(`[^\pL\pM\p{Nd}_ -]`)

func (taken anchors) next(heading string) string {
	plain := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	anchor := plain
	for n := 1; taken[anchor]; n++ {
		anchor = fmt.Sprintf("%s-%d", plain, n)
	}
	taken[anchor] = true
	return anchor
}
