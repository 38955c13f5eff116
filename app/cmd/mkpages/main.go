// Mkpages makes the site's plain pages from the source in the working
// directory, and prints them as a JSON object of paths and base64 contents.
//
// The site's build runs it. It is a program of its own, because Markdown's
// initialisers would add milliseconds to every run of pathpad.
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/pathpad/pathpad/app/internal/site/pages"
)

func main() {
	files, err := pages.Build(os.DirFS("."))
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(files)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mkpages:", err)
		os.Exit(1)
	}
}
