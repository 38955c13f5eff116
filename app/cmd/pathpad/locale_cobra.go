package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// koreanUsage translates the words of cobra's usage template.
var koreanUsage = strings.NewReplacer(
	"Usage:", "사용법:",
	"Examples:", "예시:",
	"Available Commands:", "명령:",
	"Flags:", "옵션:",
	".FlagUsages ", ".FlagUsages | koreanDefaults ",
	`Use "{{.CommandPath}} [command] --help" for more information about a command.`,
	`명령마다 자세한 설명은 "{{.CommandPath}} [command] --help"로 확인하세요.`,
)

// loadCompletion is the line with which each shell loads its completion.
var loadCompletion = map[string]string{
	"bash":       "source <(pathpad completion bash)",
	"zsh":        "source <(pathpad completion zsh)",
	"fish":       "pathpad completion fish | source",
	"powershell": "pathpad completion powershell | Out-String | Invoke-Expression",
}

// translateCobra puts into Korean the help that cobra writes itself.
func translateCobra(root *cobra.Command) {
	cobra.AddTemplateFunc("koreanDefaults", strings.NewReplacer("(default ", "(기본값: ").Replace)
	root.SetUsageTemplate(koreanUsage.Replace(root.UsageTemplate()))
	root.InitDefaultVersionFlag()
	translateCommand(root)
}

func translateCommand(cmd *cobra.Command) {
	switch name := cmd.Name(); {
	case name == "help":
		cmd.Short, cmd.Long = "명령의 도움말을 보여 줍니다", ""
	case name == "completion":
		cmd.Short, cmd.Long = "셸의 자동 완성 스크립트를 출력합니다", ""
	case loadCompletion[name] != "":
		cmd.Short = name + "의 자동 완성 스크립트를 출력합니다"
		cmd.Long = cmd.Short + ".\n\n지금 셸에서 쓰려면 다음을 실행하세요. 늘 쓰려면 셸의 시작 파일에 넣으세요.\n\n  " + loadCompletion[name]
	}
	cmd.InitDefaultHelpFlag()
	for name, usage := range map[string]string{
		"help":            "도움말을 보여 줍니다",
		"version":         "버전을 보여 줍니다",
		"no-descriptions": "자동 완성에서 설명을 뺍니다",
	} {
		if flag := cmd.Flags().Lookup(name); flag != nil {
			flag.Usage = usage
		}
	}
	for _, sub := range cmd.Commands() {
		translateCommand(sub)
	}
}

// flagError words a fault in a flag, which pflag has only in English.
func flagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			return fmt.Errorf(t("unknown flag: -%s; if that is a file, write ./-%[1]s", "알 수 없는 옵션: -%s. 파일이라면 ./-%[1]s처럼 쓰세요"), letters)
		}
		return fmt.Errorf(t("unknown flag: --%s", "알 수 없는 옵션: --%s"), unknown.GetSpecifiedName())
	}
	if !korean {
		return err
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s 옵션에는 값이 필요합니다", bare.GetFlag().Name)
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := bad.GetFlag()
		return fmt.Errorf("--%s 옵션에는 %s 쓰세요(입력한 값: %q)", flag.Name, koreanValues[flag.Value.Type()], bad.GetValue())
	}
	if odd, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return fmt.Errorf("옵션의 형식이 잘못되었습니다: %s", odd.GetSpecifiedFlag())
	}
	return err
}

// koreanValues say what each type of flag takes. Any value is a valid string.
var koreanValues = map[string]string{
	"bool":     "true나 false를",
	"int":      "정수를",
	"uint64":   "0 이상의 정수를",
	"duration": "30s처럼 단위를 붙인 시간을",
}
