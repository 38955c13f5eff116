package text

import "strings"

var htmlEscaper = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

// EscapeHTML is html.EscapeString, whose package would add its table of entities to the page.
func EscapeHTML(s string) string { return htmlEscaper.Replace(s) }
