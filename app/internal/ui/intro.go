//go:build js && wasm

package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// intro says what the page is for, and leads to the one feature that a board does not show.
type intro struct {
	app.Compo
	Language

	testCode func()
}

func (i *intro) Render() app.UI {
	return el("div.intro",
		// web/shell.html says the same while the page loads.
		words("p.purpose", i.t("See a grid puzzle's best route, and where your code goes wrong.", "격자 문제의 최적 경로와 내 코드가 틀린 곳을 보여 줍니다.")),
		primary(button("test-code", "code", i.t("Test my code", "코드 검사"), i.testCode)).Attr("data-testid", "test-code"))
}

// siteLinks leads to the pages that are served beside this one.
type siteLinks struct {
	app.Compo
	Language
}

func (s *siteLinks) Render() app.UI {
	return el("nav.site-links",
		outLink("a", "manual/index.html", s.t("Manual", "설명서(영문)")),
		outLink("a", "manual/command-line.html", s.t("Command line", "명령줄 도구")),
	).Attr("aria-label", s.t("Help", "도움말"))
}
