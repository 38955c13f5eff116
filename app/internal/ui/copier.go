//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// copier copies things from the editor, and says so.
type copier struct {
	desk      *desk
	clipboard *clipboard
}

func (p *page) copier() copier { return copier{p.desk, p.clipboard} }

func (c copier) listen(dialogOpen func() bool) {
	c.clipboard.listen(func(e js.Value, cut bool) {
		textSelected := !window.Call("getSelection").Get("isCollapsed").Bool()
		switch {
		case dialogOpen() || inTextField(e) || textSelected:
		case c.desk.editor.CursorShown:
			c.cells(cut)
		default:
			c.judgeInput()
		}
	})
}

func (c copier) text(content string, news solver.Text) {
	c.clipboard.write(content, func(err error) {
		if err != nil {
			c.desk.do(editor.Fail(err))
			return
		}
		c.desk.do(editor.Tell(news))
	})
}

func (c copier) cells(cut bool) {
	cells := ""
	c.desk.do(editor.Copy(cut, func(copied string) { cells = copied }))
	if cells != "" {
		c.text(cells, c.desk.editor.Notice.Text)
	}
}

func (c copier) pasteCells() {
	readClipboard(func(cells string, err error) {
		if err != nil {
			c.desk.do(editor.Fail(err))
			return
		}
		c.desk.do(editor.PasteCells(cells))
	})
}

// judgeInput copies the board in the judge's format, and says what that loses.
func (c copier) judgeInput() {
	c.desk.do(editor.FinishEntry)
	content := c.desk.editor.Content()
	// A copy event takes its text at once or never.
	if isLarge(content.Board) && canWriteFiles() && !c.clipboard.event.Truthy() {
		c.largeJudgeInput(content)
		return
	}
	c.writtenInput(editor.Write(solver.Judge, content))
}

func (c copier) writtenInput(input editor.Written) { c.text(input.Content, newsOfCopying(input)) }

// largeJudgeInput has a worker write the text. A browser that takes no promise of one gets it from the page.
func (c copier) largeJudgeInput(content link.State) {
	c.desk.copiedFile.discard()
	file := &madeFile{}
	c.desk.copiedFile = file
	c.desk.do(editor.Tell(writingText))
	var news solver.Text
	file.stop = writeAhead(solver.Judge, content, func(input boardText) {
		news = newsOfCopying(input.Written)
		file.finish(input.asBlob(), nil)
	})
	c.clipboard.writeFile(textType, file, func(copied bool) {
		file.discard()
		if copied {
			c.desk.do(editor.Tell(news))
		} else {
			c.writtenInput(editor.Write(solver.Judge, content))
		}
	})
}

func newsOfCopying(input editor.Written) solver.Text {
	news := t("Copied as test input.", "채점 입력 형식으로 복사했습니다.")
	for _, loss := range input.Lost {
		news = t("%s %s", "%s %s").With(news, text.Sentence(loss))
	}
	return news
}
