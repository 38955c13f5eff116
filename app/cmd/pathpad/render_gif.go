package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/animation"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/raster"
)

// animated gives the view that each value of --animate stands for.
var animated = map[string]link.View{"route": link.RouteView, "search": link.StepsView}

// gifFlags are the flags of render that are about a GIF.
type gifFlags struct {
	gif           bool
	animate, font string
}

func (f *gifFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.gif, "gif", false, t("write an animated GIF in place of SVG", "SVG 대신 움직이는 GIF를 내보냅니다"))
	cmd.Flags().StringVar(&f.animate, "animate", "",
		t("`WHAT` the GIF shows: route or search; implies --gif", "GIF에 담을 내용 `WHAT`: route(경로) 또는 search(탐색). --gif는 생략해도 됩니다"))
	cmd.Flags().StringVar(&f.font, "font", "",
		t("a font `FILE` for Korean and other scripts in a GIF", "GIF 속 한글 등에 쓸 글꼴 파일 `FILE`"))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("animate", cobra.FixedCompletions([]string{"route", "search"}, cobra.ShellCompDirectiveNoFileComp)))
}

func (f *gifFlags) wanted() bool { return f.gif || f.animate != "" }

// check finds what is wrong before any input is read.
func (f *gifFlags) check() error {
	_, known := animated[f.animate]
	switch {
	case f.animate != "" && !known:
		return usagef(t("--animate is route or search, not %.20q", "--animate는 route 또는 search입니다(입력한 값: %.20q)"), f.animate)
	case f.font != "" && !f.wanted():
		return misuse(t("--font is for --gif; an SVG uses the fonts of its viewer", "--font는 --gif와 함께 씁니다. SVG는 보는 프로그램의 글꼴을 씁니다"))
	case f.wanted() && onTerminal(os.Stdout):
		return misuse(t("a GIF is not text; send it to a file, as with > board.gif", "GIF는 텍스트가 아닙니다. > board.gif처럼 파일로 보내세요"))
	}
	return nil
}

func (f *gifFlags) write(cmd *cobra.Command, st link.State, o paint.Options) error {
	if f.animate != "" {
		st.View = animated[f.animate]
	}
	fonts, err := f.fonts()
	if err != nil {
		return fmt.Errorf(t("reading --font: %w", "--font의 글꼴을 읽지 못했습니다: %w"), err)
	}
	if o.Korean && lacksHangul(fonts) {
		return misuse(t("found no font with Hangul for --lang ko; name one with --font FILE, or make the GIF from the page's Share",
			"--lang ko에 필요한 한글 글꼴을 찾지 못했습니다. --font FILE로 지정하거나, 페이지의 공유에서 GIF를 만드세요"))
	}
	surface := raster.New(fonts)
	file, err := animation.GIF(st, o, surface, func(float64) {})
	if err != nil {
		return err
	}
	for _, words := range surface.LeftOut {
		warnf(cmd, t("%q is left out, since no font can draw it; name one with --font FILE",
			"글꼴에 없는 글자가 있어 %q 부분을 뺐습니다. --font FILE로 글꼴을 지정하세요"), words)
	}
	_, err = cmd.OutOrStdout().Write(file)
	return err
}

// fonts are the built-in ones, then --font, and then the system's Korean one.
func (f *gifFlags) fonts() (*raster.Fonts, error) {
	fonts := raster.NewFonts()
	fonts.Spares = raster.KoreanFonts
	if f.font == "" {
		return fonts, nil
	}
	return fonts, fonts.Add(f.font)
}

func lacksHangul(fonts *raster.Fonts) bool {
	_, lacking := fonts.Lacking("답")
	return lacking
}
