package main

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// webNames holds the web's names for the charsets that chardet calls otherwise.
var webNames = map[string]string{"": "utf-8", "UTF-8-SIG": "utf-8", "CP949": "windows-949", "CP932": "windows-31j"}

// readSource returns a solution's code as UTF-8. Unlike a board, its words
// matter, since it prints them. Its errors do not name the file.
func readSource(cmd *cobra.Command, path string) (string, error) {
	raw, err := readRaw(cmd, path)
	if err != nil {
		return "", err
	}
	charset := charsetOf(raw)
	encoding, err := htmlindex.Get(cmp.Or(webNames[charset], charset))
	if err != nil {
		return "", fmt.Errorf(t("the code seems to be in %s; save it as UTF-8", "코드의 인코딩이 %s인 것 같습니다. UTF-8로 저장하세요"), charset)
	}
	source, _, err := transform.String(unicode.BOMOverride(encoding.NewDecoder()), raw)
	return source, err
}

// charsetOf trusts valid UTF-8, since chardet takes a few no-break spaces in it for Latin-1.
func charsetOf(raw string) string {
	mayBeUTF16 := strings.Contains(raw, "\x00")
	if utf8.ValidString(raw) && !mayBeUTF16 {
		return "utf-8"
	}
	return chardet.Detect([]byte(raw)).Charset
}
