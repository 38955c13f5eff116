package link

import (
	"errors"

	"github.com/pathpad/pathpad/solver"
)

var (
	errNotOurs = fault(
		"this is not a Pathpad link, or its beginning was changed",
		"Pathpad 링크가 아니거나 링크의 앞부분이 바뀌었습니다")
	errCut = fault(
		"this link is cut short; copy the whole link again",
		"링크가 중간에 잘렸습니다. 링크 전체를 다시 복사해 주세요")
	errAltered = fault(
		"this link is damaged: it was altered or lost a part on the way; copy the whole link again",
		"링크가 손상되었습니다. 전달되는 중에 일부가 바뀌거나 빠졌으니 링크 전체를 다시 복사해 주세요")
	errVersionAltered = fault(
		"this link claims a newer format, but its version number was altered; copy the whole link again",
		"더 새로운 형식이라고 적혀 있지만 버전 번호가 바뀐 링크입니다. 링크 전체를 다시 복사해 주세요")
	errMalformed = fault(
		"this link is damaged: its content does not follow the link format",
		"링크가 손상되었습니다. 내용이 링크 형식에 맞지 않습니다")
	errEarlierTooLarge = fault(
		"this link's earlier cases hold more than 1,000,000 cells",
		"링크에 담긴 앞선 케이스들의 칸이 1,000,000개를 넘습니다")
	errNewerPart = fault(
		"this link uses a feature of a newer Pathpad; update Pathpad to open it",
		"더 새로운 Pathpad의 기능을 쓰는 링크입니다. Pathpad를 업데이트한 뒤 열어 주세요")
)

func fault(en, ko string) *solver.Error { return &solver.Error{Cause: solver.Text{En: en, Ko: ko}} }

func faultWith(en, ko string, args ...any) error {
	return &solver.Error{Cause: solver.Text{En: en, Ko: ko}.With(args...)}
}

func newerFormat(version int) error {
	return faultWith(
		"this link is in a newer format (version %d); update Pathpad to open it",
		"더 새로운 형식(버전 %d)의 링크입니다. Pathpad를 업데이트한 뒤 열어 주세요", version)
}

func strayCharacter(c rune, place int) error {
	return faultWith(
		"this link is damaged: character %[2]d after the # is %[1]q, which no link holds",
		"링크가 손상되었습니다. # 뒤 %[2]d번째 글자(%[1]q)는 링크에 쓰이지 않는 글자입니다", c, place)
}

func unknownPuzzle(id string) error {
	return faultWith(
		"this link is for a puzzle (%.40q) that needs a newer Pathpad",
		"더 새로운 Pathpad에서만 열 수 있는 퍼즐(%.40q)의 링크입니다", id)
}

func badBoard(err error) error {
	cause, ok := errors.AsType[*solver.Error](err)
	if !ok {
		return errMalformed
	}
	return faultWith("this link's board is not valid: %s", "링크의 보드가 올바르지 않습니다: %s", cause.Cause)
}
