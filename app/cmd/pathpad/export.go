package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/site"
)

func init() { register(newExportCommand) }

func newExportCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use: "export DIR",
		Short: t("Write the page as plain files for any static host",
			"어느 정적 호스트에나 올릴 수 있게 페이지를 파일로 저장합니다"),
		Long: t(`Write the page into DIR as plain files, which work at any path of any static host.
The manual and a page for each problem come with it, and with --base a sitemap.

Exporting again replaces the files of the earlier export and no others. If a
file that Pathpad did not write, or that you have changed, is in the way,
nothing is written.`, `페이지를 DIR에 파일로 저장합니다. 어느 정적 호스트의 어느 경로에서나 동작합니다.
설명서와 문제별 페이지도 함께 저장하고, --base를 주면 사이트맵도 만듭니다.

다시 내보내면 전에 내보낸 파일만 바뀝니다. Pathpad가 만들지 않았거나 그 뒤에
수정된 파일을 덮어써야 한다면 아무것도 저장하지 않습니다.`),
		Example: `  pathpad export public
  pathpad export public/pathpad --base https://example.org/pathpad/`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return misuse(t("export takes one directory to write to", "export에는 저장할 디렉터리를 하나 지정하세요"))
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE:              func(cmd *cobra.Command, args []string) error { return export(cmd, args[0], base) },
	}
	cmd.Flags().StringVar(&base, "base", "", t("the `URL` that it will be published at, which chat apps and search engines need",
		"사이트를 올릴 `URL`. 메신저의 미리 보기와 검색 엔진에 필요합니다"))
	return cmd
}

func export(cmd *cobra.Command, dir, address string) error {
	base, err := site.ParseBase(address)
	if err != nil {
		return usagef("--base: %w", err)
	}
	page, err := site.Load(cmd.Context(), cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if err := page.PublishedAt(base).Export(dir); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), t("Wrote the site to %s\n", "사이트를 %s에 저장했습니다\n"), dir)
	return err
}
