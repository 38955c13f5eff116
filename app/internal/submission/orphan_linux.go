package submission

import "syscall"

// dieWithParent covers the case in which Pathpad is itself killed outright.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
