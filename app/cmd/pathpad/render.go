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
	cmd := &cobra.Command{
		Use:   "render {PUZZLE [FILE] | LINK}",
		Short: "Draw a board and its route as SVG",
		Long: `Write an SVG picture of a board, its route and its answer to standard output.

A link is drawn as it opens: with its title, and its cost table, ties or step.
A picture holds one board; where the input has several, pick one with --board.

` + puzzleHelp(),
		Example: `  echo '[[0,0,1],[0,0,0],[1,0,0]]' | pathpad render race > track.svg
  pathpad render stamina cases.txt --board 2 --dark --lang ko > maze.svg`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Korean = language == "ko"
			if !options.Korean && language != "en" {
				return usagef("--lang is en or ko, not %.20q", language)
			}
			states, err := readStates(cmd, args)
			if err != nil {
				return err
			}
			if number < 1 || number > len(states) {
				return usagef("--board is 1 to %d for this input, not %d", len(states), number)
			}
			if len(states) > 1 && !cmd.Flags().Changed("board") {
				cmd.PrintErrf("pathpad: drawing the first of %d boards; pick another with --board\n", len(states))
			}
			scene, err := editor.SceneOf(states[number-1])
			if err != nil {
				return fmt.Errorf("drawing the board: %w", err)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), paint.SVG(scene, options))
			return err
		},
	}
	cmd.Flags().IntVar(&number, "board", 1, "which board of the input to draw, counting from 1")
	cmd.Flags().BoolVar(&options.Dark, "dark", false, "use the dark theme")
	cmd.Flags().StringVar(&language, "lang", "en", "the `LANGUAGE` of the captions: en or ko")
	addInputFlags(cmd)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "ko"}, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
