//go:build unix && !linux

package submission

import "os/exec"

// startWithStrays has no means here of finding a process that has left the run's group.
func startWithStrays(cmd *exec.Cmd) (killStrays func(), err error) { return func() {}, cmd.Start() }
