//go:build unix

package submission

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, and returns a
// function that kills all that it started.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	killStrays, err := startWithStrays(cmd)
	if err != nil {
		return nil, err
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		killStrays()
	}, nil
}
