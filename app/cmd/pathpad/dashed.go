package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// isDashedFile is true of a file that is there, and whose name looks like a
// one-letter flag. No such flag has a dot in it.
func isDashedFile(arg string) bool {
	looksLikeFlag := strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--")
	if !looksLikeFlag || filepath.Ext(arg) == "" {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir()
}

// withFilesAsPaths turns a file such as -d.py into ./-d.py, which is no flag.
func withFilesAsPaths(root *cobra.Command, args []string) []string {
	cmd, _, _ := root.Find(args)
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, isLong := strings.CutPrefix(args[i], "--")
		flag := cmd.Flags().Lookup(name)
		takesValue := isLong && flag != nil && flag.NoOptDefVal == ""
		switch {
		case takesValue:
			i++
		case isDashedFile(args[i]):
			args[i] = "./" + args[i]
		}
	}
	return args
}
