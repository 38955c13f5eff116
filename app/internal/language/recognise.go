package language

import "strings"

// profile tells a language by its signs: pieces of code, with | between them.
// A strong sign is all but proof. A weak one is also seen in other languages.
type profile struct {
	language Language
	file     string
	// borrows is a language whose signs this one shows too.
	borrows      Language
	strong, weak string
}

// profiles are in the order in which they win a tie.
var profiles = []profile{
	{
		Python, "solution.py", Unknown,
		"\ndef|\nelif|\nfrom collections|\nfrom heapq|\nfrom sys|\nfrom typing|\nimport sys|\nimport heapq|\nimport collections|" +
			"sys.stdin|sys.stdout|sys.setrecursionlimit|__name__|map(int,|int(input(|input().strip(|input().rstrip(|in range(|" +
			"open(0)|while True:|class Solution:|.popleft(|heappush(|env python3|env python",
		"):\n|]:\n|\nelse:|\ntry:|\nfrom|\nprint(|input()|len(|True|False|None|lambda|not in|pass\n|\nraise|" +
			"\nimport math|\nimport os|\nimport time|\nexit(|```python|```py",
	},
	{
		JavaScript, "solution.js", Unknown,
		"\nfunction|= function|(function|async function|export default|export function|export const|console.log|console.error|" +
			"= require(|\nrequire(\"\")|readFileSync|process.stdin|process.stdout|process.exit|module.exports|===|!==|" +
			"Array.from(|new Array(|).fill(|.map(Number)|for (let|for (const|\nconst [|\nlet [|\nconstructor(|from \"\"|env node",
		"\nconst|\nlet|\nvar|=>|Infinity|undefined|.shift()|.length|.push(|Math.min|throw new Error|while (true)|" +
			"```js|```javascript",
	},
	{
		Java, "Main.java", Unknown,
		"import java.|System.out|System.in|static void main(|String[] args|new BufferedReader|new Scanner|new StringTokenizer|" +
			"Integer.parseInt|Integer.MAX_VALUE|throws IOException|throws Exception|Arrays.fill|@Override|<>(|boolean[|" +
			"(int[][]|(String[]|public class Main",
		"public class|public int|static int|new int[|int[]|```java",
	},
	{
		C, "solution.c", Unknown,
		"#include <|#include \"\"|int main(|int main\n|scanf(|\nprintf(|typedef struct|malloc(|sizeof(|(int**",
		"\nint|\nvoid|\nchar|long long|```c",
	},
	{
		Cpp, "solution.cpp", C,
		"using namespace|std::cin|std::cout|std::vector|std::min|std::queue|<iostream>|<bits/|<vector>|<queue>|<algorithm>|" +
			"<cstdio>|<cstring>|<string>|cin >>|cout <<|vector<|pair<|queue<|\npublic:|template <|nullptr",
		"```cpp|```c++",
	},
	{
		Kotlin, "solution.kt", Java,
		"\nfun|private fun|override fun|data class|import kotlin.|readln()|readLine()!!|.toInt()|IntArray|Int.MAX_VALUE|" +
			"System.\"\"|intArrayOf(|\nval (|lateinit var|in 0 until",
		"\nval|\nprintln(|```kotlin",
	},
	{
		Go, "solution.go", Unknown,
		"package main\n|func main()|import (\n|fmt.Println|fmt.Printf|fmt.Scan|fmt.Fscan|fmt.Fprintln|bufio.|" +
			":= range|:= make(|[][]int|[]string",
		":=|\nfunc|```go",
	},
	{
		Rust, "solution.rs", Unknown,
		"\nfn|pub fn|use std::|let mut|println!(|vec![|Vec<|.unwrap()|impl Solution|as usize|&mut",
		"i32|usize|```rust",
	},
	{
		Swift, "solution.swift", Unknown,
		"import Foundation|readLine()!.|readLine()!)|(separator:|(repeating:|guard let|..<|Int.max|[[Int]]|-> Int|func solution(_",
		"\nfunc|\nlet|\nvar|```swift",
	},
	{
		CSharp, "solution.cs", Unknown,
		"using System|Console.WriteLine|Console.ReadLine|Console.Write|void Main(|int.Parse|int.MaxValue|int[,]|string[]|" +
			".GetLength(|.Enqueue(|Math.Min(|foreach (|].Length|.Length;",
		"```csharp|```cs",
	},
}

// strongWeight lets one strong sign outweigh any likely number of stray weak ones.
const strongWeight = 6

// score weighs the signs of a language in code that spell has written.
func score(l Language, spelled string) int {
	p := l.profile()
	return strongWeight*countSigns(p.strong, spelled) + countSigns(p.weak, spelled)
}

func countSigns(signs, spelled string) (count int) {
	for _, sign := range strings.Split(signs, "|") {
		if strings.Contains(spelled, spell(sign)) {
			count++
		}
	}
	return count
}

// Of recognises the language of some code, which may be unfinished. Comments
// and strings have no say.
func Of(code string) Language {
	spelled := spell("\n" + code + "\n")
	best, most := Unknown, 0
	for i := range profiles {
		p := &profiles[i]
		points := score(p.language, spelled)
		if p.borrows != Unknown && points >= strongWeight {
			points += score(p.borrows, spelled)
		}
		if points > most {
			best, most = p.language, points
		}
	}
	return best
}

// profile is empty for Unknown.
func (l Language) profile() *profile {
	for i := range profiles {
		if profiles[i].language == l {
			return &profiles[i]
		}
	}
	return &profile{}
}
