package store

import (
	"errors"

	"github.com/pathpad/pathpad/solver"
)

func text(en, ko string) solver.Text { return solver.Text{En: en, Ko: ko} }

func fault(cause solver.Text) *solver.Error { return &solver.Error{Cause: cause} }

// What was not done.
var (
	draftNotSaved   = text("The draft was not saved", "작업 중인 보드를 저장하지 못했습니다")
	boardNotSaved   = text("The board was not saved", "보드를 저장하지 못했습니다")
	settingNotSaved = text("The setting was not saved", "설정을 저장하지 못했습니다")
	notOpened       = text("The board could not be opened", "보드를 열지 못했습니다")
	notListed       = text("Stored boards could not be read", "저장된 보드를 읽지 못했습니다")
	notRenamed      = text("The board was not renamed", "보드 이름을 바꾸지 못했습니다")
	notDeleted      = text("The board was not deleted", "보드를 삭제하지 못했습니다")
	notRestored     = text("The board was not restored", "보드를 되살리지 못했습니다")
	notExported     = text("Nothing was exported", "보드를 내보내지 못했습니다")
	notImported     = text("Nothing was imported", "보드를 가져오지 못했습니다")
)

// Why not.
var (
	full = text(
		"the browser's storage is full; delete some boards or drafts, or download the board as a file",
		"브라우저 저장 공간이 가득 찼습니다. 저장된 보드나 초안을 지우거나, 보드를 파일로 내려받아 주세요")
	blocked = text(
		"the browser blocks storage for this page",
		"브라우저가 이 페이지의 저장소 사용을 막고 있습니다")
	errMissing = fault(text(
		"it is no longer stored; another tab may have deleted it",
		"더 이상 저장되어 있지 않습니다. 다른 탭에서 삭제했을 수 있습니다"))
	errDamaged = fault(text(
		"its stored data is damaged, and was left as it is",
		"저장된 데이터가 손상되어 그대로 두었습니다"))
	errNewer = fault(text(
		"it comes from a newer Pathpad; update Pathpad to read it",
		"더 새로운 Pathpad에서 만든 데이터입니다. Pathpad를 업데이트해 주세요"))
	errNoName    = fault(text("a name cannot be empty", "이름을 입력해 주세요"))
	errNotExport = fault(text(
		"the file is not a whole export of Pathpad's boards",
		"Pathpad에서 내보낸 보드 파일이 아니거나 파일이 손상되었습니다"))
)

// failed joins what was not done to the reason. It is nil if err is.
func failed(what solver.Text, err error) error {
	if err == nil {
		return nil
	}
	return fault(text("%s: %s", "%s. %s").With(what, reason(err)))
}

func reason(err error) solver.Text {
	if errors.Is(err, ErrFull) {
		return full
	}
	if known, ok := errors.AsType[*solver.Error](err); ok {
		return known.Message()
	}
	return blocked
}
