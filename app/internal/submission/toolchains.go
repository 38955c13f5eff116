package submission

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/language"
)

// toolchain is one way to build and run a language.
type toolchain struct {
	language language.Language
	// extensions, tools, compile, run and env are lists, parted by spaces.
	extensions string
	// tools are the names of its compiler or interpreter, of which any will do.
	tools string
	// file is what the source is saved as, and drivers are the files that go beside it.
	file, drivers string
	// compile has the compiler's arguments. Judges offer several standards, and each
	// refuses some code that another takes, so they are tried in turn.
	compile   string
	standards []string
	// run is the command, if the compiler does not make an executable.
	run string
	env string
	// build replaces compile and run for the languages in which a judge's function can be called.
	build func(b *builder, tool string) error

	settings settings
	// overhead is the memory that the runtime may take beyond the judge's limit.
	overhead int64
}

const executable = "submitted.exe"

// A JVM's heap has its own bound, so this need only be beyond its heap and stack together.
const jvmOverhead = 2048 * megabyte

// toolchains has the better liked first, where a language has two.
var toolchains = []toolchain{
	{
		language: language.Python, extensions: ".py", tools: pythonTools(),
		file: "submitted.py", drivers: "check.py driver.py watched.py", build: (*builder).python,
	},
	{
		language: language.JavaScript, extensions: ".js .cjs", tools: "node nodejs",
		file: "submitted.cjs", drivers: "driver.cjs", build: (*builder).node,
		settings: nodeSettings, overhead: 128 * megabyte,
	},
	{
		language: language.Java, extensions: ".java", tools: "javac",
		drivers: "PathpadDriver.java PathpadImports.java", build: (*builder).java,
		settings: jvmSettings, overhead: jvmOverhead,
	},
	{
		language: language.Cpp, extensions: ".cpp .cc .cxx", tools: "g++ clang++ c++",
		file: "submitted.cpp", drivers: "driver.cpp stdc++.h", build: (*builder).cpp,
		standards: []string{"-std=gnu++17", "-std=gnu++20"},
	},
	{
		language: language.C, extensions: ".c", tools: "gcc clang cc", file: "submitted.c",
		compile:   "-O2 -w -DONLINE_JUDGE -DBOJ -o " + executable + " submitted.c -lm",
		standards: []string{"-std=gnu11", "-std=gnu2x"},
	},
	{
		language: language.Kotlin, extensions: ".kt", tools: "kotlinc", file: "submitted.kt",
		compile: "-J-Xmx1g -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime -d submitted.jar submitted.kt",
		run:     "java -jar submitted.jar", settings: jvmSettings, overhead: jvmOverhead,
	},
	{
		language: language.Go, extensions: ".go", tools: "go", file: "submitted.go",
		compile: "build -o " + executable + " submitted.go", env: "GOFLAGS= GOWORK=off",
	},
	{
		language: language.Rust, extensions: ".rs", tools: "rustc", file: "submitted.rs",
		compile:   "-O -A warnings -o " + executable + " submitted.rs",
		standards: []string{"--edition=2021", "--edition=2024", "--edition=2015"},
	},
	{
		// Swift takes statements at the top level only in a file of this name.
		language: language.Swift, extensions: ".swift", tools: "swiftc", file: "main.swift",
		compile: "-O -suppress-warnings -o " + executable + " main.swift",
	},
	{
		language: language.CSharp, extensions: ".cs", tools: "dotnet", file: "submitted.cs", drivers: "submitted.csproj",
		compile: "build submitted.csproj -c Release -o out -v quiet -nologo -nodeReuse:false",
		run:     "dotnet out/submitted.dll", settings: dotnetSettings, overhead: 128 * megabyte,
		env: "DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 DOTNET_EnableDiagnostics=0",
	},
	{
		language: language.CSharp, extensions: ".cs", tools: "mcs", file: "submitted.cs",
		compile: "-codepage:utf8 -warn:0 -optimize+ -debug -unsafe -d:ONLINE_JUDGE -r:System.Numerics -out:" + executable + " submitted.cs",
		run:     "mono --debug " + executable, overhead: 128 * megabyte,
		env: "LC_ALL=C.UTF-8", // or else Mono prints Korean as question marks
	},
}

// extensions lists the usual one of each language, for messages.
func extensions() string {
	var list []string
	for i, chain := range toolchains {
		if i == 0 || chain.language != toolchains[i-1].language {
			list = append(list, strings.Fields(chain.extensions)[0])
		}
	}
	return strings.Join(list, " ")
}
