package submission

import (
	"regexp"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
)

// javaUTF8 covers the property that each version of Java goes by.
var javaUTF8 = []string{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8"}

var (
	javaNonCode = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaPackage = regexp.MustCompile(`\A\s*package\s+([^;\s]+)\s*;`)
	javaHeader  = regexp.MustCompile(`(\bpublic\s[^;]*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	javaMain    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
)

func (b *builder) java(javac string) error {
	java, err := b.runtimeFor(javac, "java")
	if err != nil {
		return err
	}
	usual, method := "Main", javaMain
	if b.function {
		usual, method = "Solution", naming(b.call.Name)
	}
	file, entry := javaNames(b.source, usual, method)
	source := b.source
	if b.impliesImports() {
		source = withJavaImports(source)
	}
	b.toolchain.file = file
	if err := b.place(source); err != nil {
		return err
	}
	// Without perf data a killed JVM leaves no file behind.
	command := []string{javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", file}
	b.argv = []string{java, "-cp", "."}
	if b.function {
		command = append(command, "PathpadDriver.java", "PathpadImports.java")
		b.argv = append(b.argv, "PathpadDriver", b.call.Name)
	}
	b.argv = append(b.argv, entry)
	if _, err := b.compile(command...); err != nil || entry != "" {
		return err
	}
	return text.Fail(text.T("%s: no class has the method that the judge calls, which is usually in class %s",
		"%s: 채점할 때 호출하는 메서드가 어느 클래스에도 없습니다. 보통 %s 클래스에 둡니다").With(b.name, usual))
}

// withJavaImports adds the usual imports, after any package and on the same line,
// so that lines keep their numbers. The code's own classes hide those of the same name.
func withJavaImports(source string) string {
	const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; " +
		"import java.math.*; import pathpad.PathpadImports.*; "
	code := javaNonCode.ReplaceAllStringFunc(source, func(found string) string { return strings.Repeat(" ", len(found)) })
	at := len(javaPackage.FindString(code))
	return source[:at] + imports + source[at:]
}

// javaNames returns the name that javac demands of the file, and the top-level
// class that has the method: the usual one if it does, and "" if none does.
func javaNames(source, usual string, method *regexp.Regexp) (file, entry string) {
	code := javaNonCode.ReplaceAllString(source, " ")
	file = "Submitted"
	for _, class := range javaClasses(code) {
		if class.public {
			file = class.name
		}
		if method.MatchString(class.body) && (entry == "" || class.name == usual) {
			entry = class.name
		}
	}
	if pkg := javaPackage.FindStringSubmatch(code); pkg != nil && entry != "" {
		entry = pkg[1] + "." + entry
	}
	return file + ".java", entry
}

type javaClass struct {
	name, body string
	public     bool
}

// javaClasses lists the top-level classes of code that has no comments or literals.
func javaClasses(code string) (classes []javaClass) {
	depth, headerStart, bodyStart := 0, 0, 0
	for i, c := range code {
		switch {
		case c == '{' && depth == 0:
			depth, bodyStart = 1, i
		case c == '{':
			depth++
		case c == '}' && depth > 1:
			depth--
		case c == '}' && depth == 1:
			if header := javaHeader.FindStringSubmatch(code[headerStart:bodyStart]); header != nil {
				classes = append(classes, javaClass{name: header[2], body: code[bodyStart:i], public: header[1] != ""})
			}
			depth, headerStart = 0, i
		}
	}
	return classes
}
