// Package share writes what people paste elsewhere to show a board: Markdown,
// an iframe and a QR code.
package share

import (
	"fmt"
	"strings"
	"unicode"

	qrcode "github.com/skip2/go-qrcode"

	"github.com/pathpad/pathpad/app/internal/text"
)

// LongLink is the length past which chat apps and blogs begin to cut links.
const LongLink = 2000

// longestQR keeps a code coarse enough for a phone to read off a screen.
const longestQR = 900

// Markdown is an image that links to the board.
func Markdown(title, image, address string) string {
	var alt strings.Builder
	for _, r := range title {
		switch {
		case unicode.IsControl(r):
			r = ' '
		case strings.ContainsRune("\\`*_[]<>&!|~$", r):
			alt.WriteByte('\\')
		}
		alt.WriteRune(r)
	}
	destination := strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E", `\`, "%5C", "\n", "%0A")
	return fmt.Sprintf("[![%s](%s)](%s)", alt.String(), destination.Replace(image), destination.Replace(address))
}

// Iframe embeds the board in another page.
func Iframe(title, address string, height int) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="640" height="%d" loading="lazy" style="box-sizing:border-box;max-width:100%%;border:1px solid #8884;border-radius:12px"></iframe>`,
		text.EscapeHTML(address), text.EscapeHTML(title), height)
}

// The heights of an iframe, in pixels. Two searches side by side need more on a phone.
const (
	UsualHeight  = 540
	BesideHeight = 680
)

// FileName makes a name for a download out of a title, or else a fallback.
func FileName(title, fallback, extension string) string {
	// Marks are the vowels and tones of scripts such as Hindi and Thai.
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	if len(words) == 0 {
		return fallback + extension
	}
	return strings.Join(words, "-") + extension
}

// QR draws an address as an SVG, if it is short enough.
func QR(address string) (svg string, fits bool) {
	if len(address) > longestQR {
		return "", false
	}
	code, err := qrcode.New(address, qrcode.Low)
	if err != nil {
		return "", false
	}
	modules := code.Bitmap()
	var dark strings.Builder
	for y, row := range modules {
		for x, on := range row {
			if on {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges" aria-hidden="true">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%[2]s"/></svg>`, len(modules), dark.String()), true
}
