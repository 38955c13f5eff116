package submission

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A stray is a process that a run left behind. One that calls setsid is beyond the
// kill of the run's group, so Pathpad has Linux hand it every orphan, and kills those.
var strays struct {
	sync.Mutex
	// spared are the runs in progress, and the children that Pathpad had before any.
	spared []int
}

var adoptOrphans = sync.OnceFunc(func() {
	strays.spared = children()
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still killed
})

// startWithStrays starts a command, and returns a function to call once it has ended.
func startWithStrays(cmd *exec.Cmd) (killStrays func(), err error) {
	// This covers the case in which Pathpad is itself killed outright.
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	strays.Lock()
	defer strays.Unlock()
	adoptOrphans()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	strays.spared = append(strays.spared, cmd.Process.Pid)
	return func() {
		strays.Lock()
		defer strays.Unlock()
		strays.spared = slices.DeleteFunc(strays.spared, func(pid int) bool { return pid == cmd.Process.Pid })
		for killed := true; killed; {
			killed = killAdopted() // their own children are adopted next
		}
	}, nil
}

func killAdopted() (killed bool) {
	for _, pid := range children() {
		group, err := syscall.Getpgid(pid)
		isStray := err == nil && group != syscall.Getpgrp() && !slices.Contains(strays.spared, pid)
		if isStray && syscall.Kill(pid, syscall.SIGKILL) == nil {
			_, _ = syscall.Wait4(pid, nil, 0, nil)
			killed = true
		}
	}
	return killed
}

// children lists Pathpad's own child processes.
func children() (pids []int) {
	hasNone := unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD
	if hasNone {
		return nil
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err == nil && readStat(pid).parent == os.Getpid() {
			pids = append(pids, pid)
		}
	}
	return pids
}
