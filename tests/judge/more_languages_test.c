/* The languages that scripts/test does not install. One program in each does what its input says,
 * so that it is compiled once. */
#include "tests/judge/fixture.h"

#include "core/alloc.h"

#include <unistd.h>

/* 0 answers, 1 hoards memory, 2 crashes, 3 makes much garbage beside a large live array, 4 recurses
 * without end, 5 asks for a vast block, and 6 recurses deep within the limit. */
static const struct {
    const char *tool, *file, *flags, *source, *broken;
} programs[] = {
    {"/usr/bin/rustc", "s.rs", "",
     "fn down(n: u64) -> u64 { if n == 0 { 0 } else {\n"
     "  let r = down(n - 1); unsafe { std::ptr::read_volatile(&r) } } }\n"
     "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
     "  let n: usize = s.trim().parse().unwrap(); let mut kept = vec![];\n"
     "  while n == 1 { kept.push(vec![1u8; 1 << 20]); }\n"
     "  if n == 2 { kept[n][0] = 1; }\n"
     "  if n == 4 || n == 6 { down(if n == 4 { 1 << 40 } else { 50000 }); }\n"
     "  if n == 5 { kept.push(vec![1u8; n << 50]); }\n"
     "  println!(\"{}\", 3 + kept.len()); }\n",
     "fn main() { nothing }\n"},
    {"/usr/bin/go", "s.go", "",
     "package main\nimport (\"bytes\"; \"fmt\")\nvar kept [][]byte\n"
     "func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }\n"
     "func block(n int) []byte { return bytes.Repeat([]byte{1}, n) }\n"
     "func main() { var n int; fmt.Scan(&n)\n"
     "  for n == 1 { kept = append(kept, block(1<<20)) }\n"
     "  if n == 2 { kept[n][0] = 1 }\n"
     "  if n == 3 { kept = [][]byte{block(26<<20), nil}\n"
     "    for i := 0; i < 800; i++ { kept[1] = block(1<<18) } }\n"
     "  if n == 4 { down(-1) }; if n == 6 { down(50000) }\n"
     "  if n == 5 { kept = append(kept, block(n<<42)) }\n"
     "  fmt.Println(3) }\n",
     "package main\nfunc main() { nothing }\n"},
    {"/usr/bin/mcs", "s.cs", "",
     "using System; using System.Collections.Generic; using System.Linq;\n"
     "class Any { static int Down(int n) { return n == 0 ? 0 : Down(n - 1) + 1; }\n"
     "static byte[] Block(int n) { var b = new byte[n];\n"
     "  for (int i = 0; i < n; i += 999) b[i] = 1; return b; }\n"
     "static void Main() { int n = int.Parse(Console.ReadLine()); var kept = new List<byte[]>();\n"
     "  while (n == 1) kept.Add(Block(1 << 20));\n"
     "  if (n == 2) kept[n][0] = 1;\n"
     "  if (n == 3) { kept.Add(Block(26 << 20)); for (int i = 0; i < 800; i++) Block(1 << 18); }\n"
     "  if (n == 4) Down(-1); if (n == 6) Down(50000);\n"
     "  if (n == 5) kept.Add(Block(2000000000));\n"
     "  Console.WriteLine(new System.Numerics.BigInteger(3) + kept.Count(b => b == null)); } }\n",
     "class Any { nothing }\n"},
    {"/usr/bin/node", "s.js", "",
     "const n = +require('fs').readFileSync('/dev/stdin', 'utf8'), kept = [];\n"
     "const down = n => n == 0 ? 0 : down(n - 1) + 1;\n"
     "while (n == 1) kept.push(new Array(1 << 17).fill(1));\n"
     "if (n == 2) kept[n][0] = 1;\n"
     "if (n == 3) { kept[0] = new Array(26 << 17).fill(1);\n"
     "  for (let i = 0; i < 800; i++) kept[1] = new Array(1 << 15).fill(1); }\n"
     "if (n == 4) down(-1); if (n == 6) down(50000);\n"
     "if (n == 5) new Uint8Array(2e9).fill(1);\n"
     "console.log(3);\n",
     "let let = ;\n"},
    {"/usr/bin/pypy3", "s.py", "--prefer pypy",
     "import sys, __pypy__\nn, kept = int(input()), []\n"
     "def down(n): return n and down(n - 1) + 1\n"
     "while n == 1: kept.append([1] * (1 << 17))\n"
     "if n == 2: kept[n][0] = 1\n"
     "if n == 3:\n kept = [[1] * (26 << 17), 0]\n for i in range(800): kept[1] = [1] * (1 << 15)\n"
     "if n == 4: down(-1)\n"
     "if n == 6: sys.setrecursionlimit(100000); down(5000)\n"
     "if n == 5: kept = [1] * (n << 45)\n"
     "print(3)\n",
     "def (\n"},
};

/* Go keeps its stacks on the heap. */
static const char *const verdicts[] = {"AC", "MLE", "RTE", "AC", "RTE MLE", "MLE", "AC"};

static void need_tool(const char *path)
{
    if (access(path, X_OK) != 0)
        skip_test("%s is not installed", path);
}

START_TEST(each_ending_gets_its_verdict)
{
    need_tool(programs[_i].tool);
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        sh_ok("mkdir -p pack && echo %zu >pack/%zu.in && echo 3 >pack/%zu.ok", i, i + 1, i + 1);
    put_file(programs[_i].file, programs[_i].source);
    const char *out =
        sh_expect(1, "assize judge pack %s %s --time 5s --memory 32M --stack 16M --json",
                  programs[_i].file, programs[_i].flags)
            .out;
    json_t *tests = json_at(parse_json(out), "tests");
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        json_t *test = json_array_get(tests, i);
        ck_assert_msg(strstr(verdicts[i], text_at(test, "verdict")), "input %zu: %s: %.600s", i,
                      text_at(test, "verdict"), text_at(test, "message"));
    }
    put_file(programs[_i].file, programs[_i].broken);
    assert_contains(
        sh_expect(1, "assize judge pack %s %s", programs[_i].file, programs[_i].flags).out, "CE");
}
END_TEST

START_TEST(pypy_runs_only_when_asked_for)
{
    need_tool("/usr/bin/pypy3");
    need_program("python3");
    put_pack(ROOMY_TIME, 1, "1 2\n", "3\n");
    put_file("s.py", "#!/usr/bin/env pypy3\nimport __pypy__\nprint(3)\n");
    assert_verdict(judged("s.py"), "RTE", "__pypy__");
    sh_ok("cp s.py s.pypy && assize judge pack s.pypy");
    put_file("config/assize/languages.yaml", "pypy: {extensions: [.py]}\n");
    sh_ok("XDG_CONFIG_HOME=$PWD/config assize judge pack s.py");
    assert_contains(sh_expect(2, "assize judge pack s.py --prefer pipy").err, "pypy");
}
END_TEST

static const struct {
    const char *tool, *extension, *grader, *source, *empty;
} graders[] = {
    {"/usr/bin/rustc", "rs", "mod sum; fn main() { println!(\"{}\", sum::add(1, 2)); }\n",
     "pub fn add(a: i32, b: i32) -> i32 { a + b }\n", "fn other() {}\n"},
    {"/usr/bin/go", "go",
     "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(add()) }\n",
     "package main\nfunc add() string { return \"3\" }\n", "package main\n"},
    {"/usr/bin/mcs", "cs", "class G { static void Main() { System.Console.Write(Sum.Add()); } }\n",
     "class Sum { public static int Add() { return 3; } }\n", "class Sum {}\n"},
    {"/usr/bin/node", "js", "console.log(require('./sum.js').add());\n", "exports.add = () => 3;\n",
     NULL},
};

START_TEST(each_takes_a_grader)
{
    need_tool(graders[_i].tool);
    const char *extension = graders[_i].extension;
    put_pack(ROOMY_TIME "grader: {module: sum, files: [grader]}\n", 1, "1 2\n", "3\n");
    put_file("pack/grader", graders[_i].grader);
    put_file("s", graders[_i].source);
    sh_ok("sed -i 's/\\[grader/&.%s/' pack/pack.yaml && mv pack/grader pack/grader.%s && "
          "mv s s.%s && assize judge pack s.*",
          extension, extension, extension);
    if (!graders[_i].empty)
        return;
    put_file("s", graders[_i].empty);
    assert_contains(sh_expect(1, "mv s s.%s && assize judge pack s.*", extension).out,
                    "a function that the grader calls is missing");
}
END_TEST

SUITE(more_languages)
{
    ADD_TABLE_TEST(tests, each_ending_gets_its_verdict, programs);
    tcase_add_test(tests, pypy_runs_only_when_asked_for);
    ADD_TABLE_TEST(tests, each_takes_a_grader, graders);
}
