package submission

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// javaUTF8 covers the property that each version of Java goes by.
var javaUTF8 = []string{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8"}

var (
	javaNonCode = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaPackage = regexp.MustCompile(`\A\s*package\s+([^;\s]+)\s*;`)
	javaHeader  = regexp.MustCompile(`(\bpublic\s[^;]*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	javaMain    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
)

func (b builder) java() error {
	javac, err := b.tool("javac")
	if err != nil {
		return err
	}
	// The java beside javac is sure to read its classes.
	java, err := exec.LookPath(filepath.Join(filepath.Dir(javac), "java"))
	if err != nil {
		java, err = b.tool("java")
		if err != nil {
			return err
		}
	}
	usual, method := "Main", javaMain
	if b.function {
		usual, method = "Solution", namesSolution
	}
	file, entry := javaNames(b.source, usual, method)
	if err := b.place(file, b.source, "PathpadDriver.java"); err != nil {
		return err
	}
	// Without perf data a killed JVM leaves no file behind.
	command := []string{javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", file}
	b.argv = slices.Concat([]string{java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m", "-DONLINE_JUDGE=1", "-cp", "."}, javaUTF8)
	if b.function {
		command, b.argv = append(command, "PathpadDriver.java"), append(b.argv, "PathpadDriver")
	}
	b.argv = append(b.argv, entry)
	if _, err := b.compile(command...); err != nil || entry != "" {
		return err
	}
	return fmt.Errorf("%s: no class has the method that the judge calls, which is usually in class %s", b.name, usual)
}

// javaNames returns the name that javac demands of the file, and the top-level
// class that has the method: the usual one if it does, and "" if none does.
func javaNames(source, usual string, method *regexp.Regexp) (file, entry string) {
	code := javaNonCode.ReplaceAllString(source, " ")
	file = "Submitted"
	depth, headerStart, bodyStart := 0, 0, 0
	for i, c := range code {
		if c == '{' {
			depth++
			if depth == 1 {
				bodyStart = i
			}
		} else if c == '}' && depth > 0 {
			depth--
			if depth > 0 {
				continue
			}
			if header := javaHeader.FindStringSubmatch(code[headerStart:bodyStart]); header != nil {
				if header[1] != "" {
					file = header[2]
				}
				if method.MatchString(code[bodyStart:i]) && (entry == "" || header[2] == usual) {
					entry = header[2]
				}
			}
			headerStart = i
		}
	}
	if pkg := javaPackage.FindStringSubmatch(code); pkg != nil && entry != "" {
		entry = strings.Join([]string{pkg[1], entry}, ".")
	}
	return file + ".java", entry
}
