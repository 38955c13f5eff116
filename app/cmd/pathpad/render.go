package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
)

func init() { register(newRenderCommand) }

func newRenderCommand() *cobra.Command {
	var options paint.Options
	var language string
	var number int
	var gif gifFlags
	cmd := &cobra.Command{
		Use:   "render {PUZZLE [FILE] | LINK}",
		Short: t("Draw a board and its route as SVG, or as an animated GIF", "보드와 경로를 SVG나 움직이는 GIF로 그립니다"),
		Long: t(`Write an SVG picture of a board, its route and its answer to standard output.

A link is drawn as it opens: with its title, and its cost table, ties or step.
A picture holds one board; where the input has several, pick one with --board.

--gif writes an animation: of the search for a link to the Steps view, and
otherwise of the route as it grows. --animate chooses between them.

`, `보드와 경로, 답을 그린 SVG를 표준 출력으로 내보냅니다.

링크는 열었을 때의 모습대로, 제목과 비용 표, 동점 경로, 탐색 단계까지 그립니다.
그림 하나에는 보드 하나만 담깁니다. 입력에 여럿이 있으면 --board로 고르세요.

--gif는 움직이는 그림을 내보냅니다. 단계별 보기의 링크라면 탐색 과정을, 그 밖에는
경로가 뻗어 가는 모습을 담습니다. --animate로 직접 고를 수도 있습니다.

`) + puzzleHelp(),
		Example: `  echo '[[0,0,1],[0,0,0],[1,0,0]]' | pathpad render race > track.svg
  pathpad render stamina cases.txt --board 2 --dark --lang ko > maze.svg
  pathpad render race track.txt --gif --animate search > search.gif`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Korean = language == "ko"
			if !options.Korean && language != "en" {
				return usagef(t("--lang is en or ko, not %.20q", "--lang은 en 또는 ko입니다(입력한 값: %.20q)"), language)
			}
			if err := gif.check(); err != nil {
				return err
			}
			states, err := readStates(cmd, args)
			if err != nil {
				return err
			}
			if err := checkBoardNumber(number, len(states)); err != nil {
				return err
			}
			if len(states) > 1 && !cmd.Flags().Changed("board") {
				cmd.PrintErrf(t("pathpad: drawing the first of %d boards; pick another with --board\n",
					"pathpad: 보드 %d개 중 첫 번째를 그립니다. 다른 보드는 --board로 고르세요\n"), len(states))
			}
			if gif.wanted() {
				return gif.write(cmd, states[number-1], options)
			}
			scene, err := editor.SceneOf(states[number-1])
			if err != nil {
				return fmt.Errorf(t("drawing the board: %w", "보드를 그리지 못했습니다: %w"), err)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), paint.SVG(scene, options))
			return err
		},
	}
	cmd.Flags().IntVar(&number, "board", 1, t("which board of the input to draw, counting from 1", "입력에서 몇 번째 보드를 그릴지(1부터)"))
	cmd.Flags().BoolVar(&options.Dark, "dark", false, t("use the dark theme", "어두운 테마를 씁니다"))
	cmd.Flags().StringVar(&language, "lang", "en", t("the `LANGUAGE` of the captions: en or ko", "그림 속 설명의 언어 `LANGUAGE`: en 또는 ko"))
	gif.addTo(cmd)
	addInputFlags(cmd)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "ko"}, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
