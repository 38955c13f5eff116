package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestWhichLocalesAreKorean(t *testing.T) {
	for settings, want := range map[string]bool{
		"":                                  false,
		"LANG=ko_KR.UTF-8":                  true,
		"LANG=ko":                           true,
		"LANG=kok_IN":                       false,
		"LANG=ko_KR LC_MESSAGES=en_US":      false,
		"LC_MESSAGES=en_US LC_ALL=ko_KR":    true,
		"LANG=ko_KR LC_ALL=":                true,
		"LANG=ko_KR LC_ALL=C.UTF-8":         false,
		"LANG=en_US LANGUAGE=fr:ko:en":      true,
		"LANG=ko_KR LANGUAGE=en:ko":         false,
		"LC_ALL=C LANGUAGE=ko":              false,
		"system=ko-KR":                      true,
		"system=ko-KR LANG=de_DE.ISO-88591": false,
	} {
		env := map[string]string{}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		if got := prefersKorean(func(name string) string { return env[name] }, []string{env["system"]}); got != want {
			t.Errorf("%q: got %v", settings, got)
		}
	}
}

func TestAllHelpIsTranslated(t *testing.T) {
	korean = true
	defer func() { korean = false }()
	hangul := regexp.MustCompile(`\p{Hangul}`)
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		texts := []string{cmd.Short, cmd.Long}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			texts = append(texts, flag.Usage)
			if kind := flag.Value.Type(); kind != "string" && koreanValues[kind] == "" {
				t.Errorf("%s: no Korean says what --%s takes", cmd.Name(), flag.Name)
			}
		})
		for _, text := range texts {
			firstLine, _, _ := strings.Cut(text, "\n")
			if text != "" && !hangul.MatchString(firstLine) {
				t.Errorf("%s: %q is not in Korean", cmd.Name(), firstLine)
			}
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(newRoot())
}
