//go:build !unix

package submission

import "os"

// peakMemory is not known here.
func peakMemory(*os.ProcessState) int64 { return 0 }

// grantedStack is none: Windows settles a program's stack when it is linked.
func grantedStack(int64) int64 { return 0 }

func withStack(_ int64, argv []string) []string { return argv }
