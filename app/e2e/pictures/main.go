// Pictures draws the project's pictures: the icons from icon.svg, the preview for
// chat apps and the manual's screenshot from the page itself, and the README's GIF.
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
)

func main() { os.Exit(browser.Program(draw)) }

func draw(t browser.T) {
	check := func(err error) {
		if err != nil {
			t.Fatalf("%v", err)
		}
	}
	root, err := site.Root()
	check(err)
	search, err := searchGIF()
	check(err)
	check(os.WriteFile(filepath.Join(root, "app", "docs", "search.gif"), search, 0o644))

	web := filepath.Join(root, "web")
	icon, err := os.ReadFile(filepath.Join(web, "icon.svg"))
	check(err)
	chrome, err := browser.Start()
	check(err)
	t.Cleanup(chrome.Close)

	// A system cuts its own shape from a maskable icon, and keeps only the middle.
	maskable := regexp.MustCompile(`viewBox="[^"]*"><rect [^>]*rx="\d+"`).
		ReplaceAll(icon, []byte(`viewBox="-8 -8 80 80"><rect x="-8" y="-8" width="80" height="80"`))
	blank := chrome.Open(t, "about:blank", browser.Options{})
	check(os.WriteFile(filepath.Join(web, "icon-192.png"), rasterize(blank, icon, 192), 0o644))
	check(os.WriteFile(filepath.Join(web, "icon-512.png"), rasterize(blank, icon, 512), 0o644))
	check(os.WriteFile(filepath.Join(web, "icon-maskable.png"), rasterize(blank, maskable, 512), 0o644))

	dir, err := browser.Export(context.Background())
	check(err)
	address, stop := browser.Serve(dir)
	t.Cleanup(stop)
	shoot := func(file string, height int) {
		p := chrome.Open(t, address, browser.Options{Width: 1200, Height: height, ReducedMotion: true})
		p.Answer()
		p.Settle()
		p.Screenshot(file)
	}
	shoot(filepath.Join(web, "preview.png"), 630)
	shoot(filepath.Join(root, "app", "docs", "screenshot.png"), 720)
}

func rasterize(p *browser.Page, svg []byte, side int) []byte {
	return browser.Eval[struct{ PNG []byte }](p, fmt.Sprintf(`(async (svg, side) => {
		const image = Object.assign(new Image(), {src: "data:image/svg+xml," + encodeURIComponent(svg)});
		await image.decode();
		const canvas = Object.assign(document.createElement("canvas"), {width: side, height: side});
		canvas.getContext("2d").drawImage(image, 0, 0, side, side);
		return {PNG: canvas.toDataURL().split(",")[1]};
	})(%s, %d)`, browser.Quote(string(svg)), side)).PNG
}
