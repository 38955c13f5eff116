package language

import (
	"strings"
	"sync"
)

// profile tells a language by its signs: pieces of code, with | between them.
// A strong sign is all but proof. A weak one is also seen in other languages.
type profile struct {
	language     Language
	file         string
	strong, weak string
}

// profiles are in the order in which they win a tie.
var profiles = []profile{
	{
		Python, "solution.py",
		"\ndef|\nelif|\nfrom collections|\nfrom heapq|\nfrom sys|\nfrom typing|\nimport sys|\nimport heapq|\nimport collections|" +
			"sys.stdin|sys.stdout|sys.setrecursionlimit|__name__|map(int,|int(input(|input().strip(|input().rstrip(|in range(|" +
			"open(0)|while True:|class Solution:|.popleft(|heappush(|env python3|env python",
		"):\n|]:\n|\nelse:|\ntry:|\nfrom|\nprint(|input()|len(|True|False|None|lambda|not in|pass\n|\nraise|" +
			"\nimport math|\nimport os|\nimport time|\nexit(|```python|```py",
	},
	{
		JavaScript, "solution.js",
		"\nfunction|= function|(function|async function|export default|export function|export const|console.log|console.error|" +
			"= require(|\nrequire(\"\")|readFileSync|process.stdin|process.stdout|process.exit|module.exports|===|!==|" +
			"Array.from(|new Array(|).fill(|.map(Number)|for (let|for (const|\nconst [|\nlet [|\nconstructor(|from \"\"|env node",
		"\nconst|\nlet|\nvar|=>|Infinity|undefined|.shift()|.length|.push(|Math.min|throw new Error|while (true)|" +
			"```js|```javascript",
	},
	{
		Java, "Main.java",
		"import java.|System.out|System.in|static void main(|String[] args|new BufferedReader|new Scanner|new StringTokenizer|" +
			"Integer.parseInt|Integer.MAX_VALUE|throws IOException|throws Exception|Arrays.fill|@Override|<>(|boolean[|" +
			"(int[][]|(String[]|public class Main",
		"public class|public int|static int|new int[|int[]|```java",
	},
	{
		C, "solution.c",
		"#include <|#include \"\"|int main(|int main\n|scanf(|\nprintf(|typedef struct|malloc(|sizeof(|(int**",
		"\nint|\nvoid|\nchar|long long|```c",
	},
	{
		Cpp, "solution.cpp",
		"using namespace|std::cin|std::cout|std::vector|std::min|std::queue|<iostream>|<bits/|<vector>|<queue>|<algorithm>|" +
			"<cstdio>|<cstring>|<string>|cin >>|cout <<|vector<|pair<|queue<|\npublic:|template <|nullptr",
		"```cpp|```c++",
	},
	{
		Kotlin, "solution.kt",
		"\nfun|private fun|override fun|data class|import kotlin.|readln()|readLine()!!|.toInt()|IntArray|Int.MAX_VALUE|" +
			"System.\"\"|intArrayOf(|\nval (|lateinit var|in 0 until",
		"\nval|\nprintln(|```kotlin",
	},
	{
		Go, "solution.go",
		"package main\n|func main()|import (\n|fmt.Println|fmt.Printf|fmt.Scan|fmt.Fscan|fmt.Fprintln|bufio.|" +
			":= range|:= make(|[][]int|[]string",
		":=|\nfunc|```go",
	},
	{
		Rust, "solution.rs",
		"\nfn|pub fn|use std::|let mut|println!(|vec![|Vec<|.unwrap()|impl Solution|as usize|&mut",
		"i32|usize|```rust",
	},
	{
		Swift, "solution.swift",
		"import Foundation|readLine()!.|readLine()!)|(separator:|(repeating:|guard let|..<|Int.max|[[Int]]|-> Int|func solution(_",
		"\nfunc|\nlet|\nvar|```swift",
	},
	{
		CSharp, "solution.cs",
		"using System|Console.WriteLine|Console.ReadLine|Console.Write|void Main(|int.Parse|int.MaxValue|int[,]|string[]|" +
			".GetLength(|.Enqueue(|Math.Min(|foreach (|].Length|.Length;",
		"```csharp|```cs",
	},
}

// strongWeight lets one strong sign outweigh any likely number of stray weak ones.
const strongWeight = 6

// sign is a piece of code as spell writes it.
type sign struct {
	language Language
	spelled  string
	weight   int
}

var signs = sync.OnceValue(func() (all []sign) {
	for _, p := range profiles {
		for piece := range strings.SplitSeq(p.strong, "|") {
			all = append(all, sign{p.language, spell(piece), strongWeight})
		}
		for piece := range strings.SplitSeq(p.weak, "|") {
			all = append(all, sign{p.language, spell(piece), 1})
		}
	}
	return all
})

// Of recognises the language of some code, which may be unfinished. Comments
// and strings have no say.
func Of(code string) Language {
	spelled := spell("\n" + code + "\n")
	scores := map[Language]int{}
	for _, s := range signs() {
		if strings.Contains(spelled, s.spelled) {
			scores[s.language] += s.weight
		}
	}
	// C++ has all of C's signs, and Kotlin calls Java's library.
	if scores[Cpp] >= strongWeight {
		scores[Cpp] += scores[C]
	}
	if scores[Kotlin] >= strongWeight {
		scores[Kotlin] += scores[Java]
	}
	best := Unknown
	for _, p := range profiles {
		if scores[p.language] > scores[best] {
			best = p.language
		}
	}
	return best
}
