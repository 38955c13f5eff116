package main

import (
	"os"

	"github.com/spf13/cobra"
)

const verboseFlag = "verbose"

// verbose is false for a command without the flag.
func verbose(cmd *cobra.Command) bool {
	set, _ := cmd.Flags().GetBool(verboseFlag)
	return set
}

// notef tells a person something that is no error. Scripts, which may take any
// text on standard error for a failure, get it only if they ask.
func notef(cmd *cobra.Command, format string, args ...any) {
	if verbose(cmd) || onTerminal(os.Stderr) {
		warnf(cmd, format, args...)
	}
}

// warnf tells even a script what it must know to trust the output.
func warnf(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrf("pathpad: "+format+"\n", args...)
}

func onTerminal(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
