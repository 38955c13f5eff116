package submission

import (
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// ample keeps the clock out of a test.
const ample = 10 * time.Minute

func TestJavaNames(t *testing.T) {
	const main = " { public static void main(String[] a) { char c = '{'; String s = \"}\\\"\"; } }"
	for source, want := range map[string]string{
		"class Main" + main: "Submitted.java Main",
		"import a.*; class Node {} public final class B" + main:       "B.java B",
		"/* public class X { */ class A" + main + "class Main" + main: "Submitted.java Main",
		"package 백준.dp; public class 달_1" + main:                      "달_1.java 백준.dp.달_1",
		"class Main { public class Inner {} }":                        "Submitted.java ",
	} {
		if file, entry := javaNames(source, "Main", javaMain); file+" "+entry != want {
			t.Errorf("%s: got %s %s, want %s", source, file, entry, want)
		}
	}
}

func TestTheDefaultLimitGrowsWithTheInputAndTheMachine(t *testing.T) {
	quick, busy := Submission{quickest: 20 * time.Millisecond}, Submission{quickest: time.Second}
	// Two timeouts, the find and one try at shrinking it, must fit in a hunt.
	if limit := quick.fittedTime(t.Context(), strings.Repeat("50 ", 40*40)); 2*limit > hunt.DefaultTime*7/10 {
		t.Errorf("a small input gets %v", limit)
	}
	if limit := quick.fittedTime(t.Context(), strings.Repeat("50 ", 1000*1000)); limit < 15*time.Second {
		t.Errorf("a million numbers get %v", limit)
	}
	quick.lenient = true
	if limit := quick.fittedTime(t.Context(), ""); limit < 6*time.Second || limit > hunt.DefaultTime*7/10 {
		t.Errorf("a lenient judge gives %v", limit)
	}
	if limit := busy.fittedTime(t.Context(), ""); limit < 5*busy.quickest {
		t.Errorf("a program that takes %v to start gets %v", busy.quickest, limit)
	}
}
