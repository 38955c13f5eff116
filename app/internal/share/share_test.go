package share

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestMarkdownKeepsATitleAsText(t *testing.T) {
	got := Markdown("a](x) <b>*길*\n`&\\", "my (1).png", "https://example.org/a b>/#v1.x_y")
	want := "[![a\\](x) \\<b\\>\\*길\\* \\`\\&\\\\](my%20%281%29.png)](https://example.org/a%20b%3E/#v1.x_y)"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestIframeKeepsATitleAsText(t *testing.T) {
	const title, address = `"></iframe><b a='1'>&amp;`, `https://example.org/?a=1&b="2"#v1`
	var frame struct {
		Title string `xml:"title,attr"`
		Src   string `xml:"src,attr"`
	}
	snippet := Iframe(title, address, UsualHeight)
	if err := xml.Unmarshal([]byte(snippet), &frame); err != nil || frame.Title != title || frame.Src != address || strings.Count(snippet, "<") != 2 {
		t.Errorf("%s reads back as %+v (%v)", snippet, frame, err)
	}
}

func TestFileName(t *testing.T) {
	for title, want := range map[string]string{"../My 길: 2?": "My-길-2.svg", "": "board.svg", `/\.`: "board.svg",
		"मेरा रास्ता": "मेरा-रास्ता.svg", "เส้นทางที่ 1": "เส้นทางที่-1.svg", "cafe\u0301": "cafe\u0301.svg"} {
		if got := FileName(title, "board", ".svg"); got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
	}
}

func TestQRIsDrawnWhereItFits(t *testing.T) {
	// The smallest code has 21 modules, a margin of 4, and a finder in its corner.
	if svg, _ := QR("a"); !strings.Contains(svg, `viewBox="0 0 29 29"`) || !strings.Contains(svg, `d="M4 4h1v1h-1zM5 4h`) {
		t.Errorf("not the smallest code: %s", svg)
	}
	if svg, fits := QR(strings.Repeat("a", longestQR)); !fits || xml.Unmarshal([]byte(svg), new(struct{})) != nil {
		t.Error("the longest address has no well-formed code")
	}
	if svg, fits := QR(strings.Repeat("a", longestQR+1)); fits || svg != "" {
		t.Error("too long an address has a code")
	}
}
