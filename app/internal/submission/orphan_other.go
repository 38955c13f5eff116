//go:build unix && !linux

package submission

import "syscall"

// dieWithParent has no means here: a kill that Pathpad cannot catch orphans the run.
func dieWithParent(*syscall.SysProcAttr) {}
