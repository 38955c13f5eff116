package puzzle

import "fmt"

// Text is one message in both of Pathpad's languages.
type Text struct {
	En, Ko string
}

// T pairs an English message with its Korean one.
func T(en, ko string) Text { return Text{En: en, Ko: ko} }

// With fills both messages as fmt.Sprintf does. An argument that is itself a
// Text is given in the language of the message around it.
func (t Text) With(args ...any) Text {
	en, ko := make([]any, len(args)), make([]any, len(args))
	for i, arg := range args {
		en[i], ko[i] = arg, arg
		if inner, ok := arg.(Text); ok {
			en[i], ko[i] = inner.En, inner.Ko
		}
	}
	return Text{En: fmt.Sprintf(t.En, en...), Ko: fmt.Sprintf(t.Ko, ko...)}
}

// Error is a fault in what the user gave, in words fit to show them.
type Error struct {
	// Line counts from 1, and is 0 where the fault has no place in a text.
	Line  int
	Cause Text
}

// Message gives the cause, after its line where it has one.
func (e *Error) Message() Text {
	if e.Line == 0 {
		return e.Cause
	}
	return T("line %d: %s", "%d번째 줄: %s").With(e.Line, e.Cause)
}

// Error gives the English message.
func (e *Error) Error() string { return e.Message().En }
