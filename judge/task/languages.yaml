# The languages that assize builds and runs. To add one or change a field, write the same keys in
# ~/.config/assize/languages.yaml. docs/languages.md explains them.
c:
  title: C
  extensions: [.c]
  package: gcc
  compile: gcc -std=gnu17 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -lm -pthread
  define: -D{name}
  sanitize: -O1 -g -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all
  assertion: [": Assertion `"]
  link_check: -flto -Werror=lto-type-mismatch
  missing_function: [undefined reference to, conflicting types for, lto-type-mismatch]
  own_main: ["multiple definition of `main'"]
  hello: "int main(void) { return 0; }"

cpp:
  title: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  package: g++
  # C++20 alone would refuse `cin >> (s + 1)`, which many pupils are taught.
  compile: g++ -std=gnu++17 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -pthread
  fallback: g++ -std=gnu++20 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -pthread
  define: -D{name}
  sanitize: >
    -O1 -g -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
  precompile:
    [bits/stdc++.h, testlib.h, iostream, fstream, sstream, iomanip, istream, ostream, random, regex,
     complex, chrono, algorithm, functional, iterator, memory, numeric, string, array, bitset, deque,
     list, map, queue, set, stack, tuple, unordered_map, unordered_set, utility, vector, limits,
     cassert, cctype, cfloat, cinttypes, climits, cmath, cstdint, cstdio, cstdlib, cstring, ctime,
     assert.h, ctype.h, float.h, inttypes.h, limits.h, math.h, stdint.h, stdio.h, stdlib.h, string.h,
     time.h]
  out_of_memory: ["std::bad_alloc"]
  assertion: [": Assertion `"]
  also_compiles: [.c]
  # -fno-weak keeps each file's inline functions its own, so that two may share a name.
  link_check: -flto -Werror=lto-type-mismatch -Werror=odr -fno-weak
  missing_function:
    [undefined reference to, ambiguating new declaration, conflicting declaration of C function,
     lto-type-mismatch, "=odr"]
  own_main: ["multiple definition of `main'"]
  hello: "#include <new>\nint main() { delete new int; }"

pascal:
  title: Free Pascal
  extensions: [.pas, .pp, .dpr, .lpr]
  package: fp-compiler
  compile: fpc -O2 -Xs -l- -v0 -ve -oprogram {source}
  fallback: fpc -Mdelphi -O2 -Xs -l- -v0 -ve -oprogram {source}
  define: -d{name}
  exit_codes:
    - 2 a file was not found
    - 103 a file was not open
    - 106 what was read is not a number
    - 200 a division by zero
    - 201 a value or an index out of range
    - 205 a real number overflowed
    - 207 an invalid operation on real numbers
    - 208 a division by zero
    - 215 an arithmetic overflow
    - 216 an invalid memory access, such as an index out of range
    - 217 an uncaught exception
  reads: [/etc/fpc*.cfg]
  out_of_memory: [Runtime error 203, EOutOfMemory]
  out_of_stack: [Runtime error 202, EStackOverflow]
  crash: ["Runtime error ", An unhandled exception occurred]
  missing_function: [Identifier not found, Wrong number of parameters, Incompatible type, Illegal unit name]
  own_main: ['"UNIT" expected']
  hello: begin end.

# Python 3 has .py, since it comes last. `--prefer` gives it to one of the two before it.
python2:
  title: Python 2
  extensions: [.py, .py2]
  package: python=2.7 with conda and activate it, or run `pyenv install 2.7`
  # With -m, a source called py_compile.py would be run as the compiler.
  compile: >
    python2 -Es -c "import sys; del sys.path[0]; import py_compile; sys.exit(py_compile.main())"
    {sources}
  run: python2 -B {folder}/{source}
  reads: [/etc/python2*]
  encoding_mark: coding
  may_be_empty: true
  entry_names: [__main__]
  time_factor: 3
  extra_time: 0.2s
  extra_memory: 16M
  out_of_memory: [MemoryError]
  crash: [Traceback (most recent call last)]
  assertion: [AssertionError]
  imports: "from {name} import "
  hello: pass

pypy:
  title: PyPy 3
  extensions: [.py, .py3, .pypy]
  package: pypy3
  compile: pypy3 -I -m py_compile {sources}
  run: pypy3 -B {folder}/{source}
  reads: [/etc/pypy3*]
  # PyPy would size its nursery by the processor's cache, which can pass the memory limit.
  environment:
    [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, PYPY_GC_NURSERY=4M, "PYPY_GC_MAX={memory_mib}M"]
  needs_utf8: true
  encoding_mark: coding
  may_be_empty: true
  entry_names: [__main__]
  ignored: [__pycache__]
  foreign_interpreters: [python2 Python 2, pypy2 Python 2]
  time_factor: 2
  extra_time: 0.3s
  extra_memory: 96M
  out_of_memory: [MemoryError]
  crash: [Traceback (most recent call last)]
  assertion: [AssertionError]
  imports: "from {name} import "
  hello: pass

python:
  title: Python 3
  extensions: [.py, .py3]
  package: python3
  compile: python3 -I -m py_compile {sources}
  run: python3 -B {folder}/{source}
  reads: [/etc/python3*]
  # Python otherwise refuses to read or print a number of over 4,300 digits.
  environment: [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0]
  needs_utf8: true
  encoding_mark: coding
  may_be_empty: true
  entry_names: [__main__]
  ignored: [__pycache__]
  foreign_interpreters: [python2 Python 2]
  time_factor: 3
  extra_time: 0.2s
  extra_memory: 16M
  out_of_memory: [MemoryError]
  crash: [Traceback (most recent call last)]
  assertion: [AssertionError]
  imports: "from {name} import "
  hello: pass

java:
  title: Java
  extensions: [.java]
  package: default-jdk-headless
  compile: >
    javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
    -encoding UTF-8 -proc:none -d . {sources}
  run: >
    java -Xms{memory_mib}m -Xmx{memory_mib}m -Xss{stack_kib}k -XX:NewRatio=8 -XX:+UseSerialGC
    -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {folder} {class}
  reads: [/etc/java*]
  needs_utf8: true
  needs_socket_pairs: true
  time_factor: 2
  extra_time: 0.5s
  extra_memory: 96M
  out_of_memory: [java.lang.OutOfMemoryError]
  out_of_stack: [java.lang.StackOverflowError]
  crash: [Exception in thread]
  assertion: [AssertionError]
  missing_function: [cannot find symbol, cannot be applied to, incompatible types, non-static method]
  hello: "class Main { public static void main(String[] args) {} }"

rust:
  title: Rust
  extensions: [.rs]
  package: rustc
  compile: rustc --edition 2021 -O -C strip=symbols -A warnings --crate-name program -o program {source}
  needs_utf8: true
  extra_memory: 2M
  exit_codes: [101 a panic]
  out_of_memory: [memory allocation of]
  out_of_stack: [has overflowed its stack]
  crash: ["' panicked at "]
  assertion: [assertion failed, "assertion `"]
  missing_function: ["[E0425]", "[E0432]", "[E0603]", "[E0061]", "[E0308]"]
  hello: fn main() {}

go:
  title: Go
  extensions: [.go]
  package: golang-go
  compile: go build -buildvcs=false -ldflags=-s -o program {sources}
  # From version 1.20, each build also compiles the part of the standard library that it uses.
  compile_time: 60s
  reads: [/usr/share/go-*]
  # One thread runs Go code, or idle ones would spend the time limit on collecting garbage.
  environment:
    [GOMAXPROCS=1, "GOMEMLIMIT={memory_mib}MiB", CGO_ENABLED=0, GO111MODULE=off, GOTOOLCHAIN=local]
  needs_utf8: true
  extra_memory: 16M
  out_of_memory: ["runtime: out of memory", "runtime: cannot allocate memory"]
  out_of_stack: [goroutine stack exceeds]
  crash: ["goroutine 1 ["]
  missing_function: ["undefined: ", arguments in call to, "cannot use "]
  own_main: [main redeclared]
  hello: "package main\nfunc main() {}"

csharp:
  title: C#
  extensions: [.cs]
  package: mono-mcs
  compile: mcs -optimize+ -warn:0 -r:System.Numerics -out:program.exe {sources}
  define: -define:{name}
  run: mono --gc-params=major=marksweep,soft-heap-limit={memory_mib}m {folder}/program.exe
  reads: [/etc/mono]
  environment: [MONO_DISABLE_SHARED_AREA=1, MONO_DEBUG=no-gdb-backtrace]
  needs_thread_shim: true
  time_factor: 2
  extra_time: 0.2s
  extra_memory: 48M
  out_of_memory: [System.OutOfMemoryException]
  out_of_stack: [StackOverflowException]
  crash: ["Unhandled Exception:"]
  missing_function: [CS0103, CS0117, CS0122, CS0246, CS1501, CS1502]
  own_main: [CS0017]
  hello: "class Program { static void Main() {} }"

javascript:
  title: JavaScript
  extensions: [.js]
  package: nodejs
  compile: node --check {source}
  run: >
    node --max-old-space-size={memory_mib} --stack-size={stack_kib} --v8-pool-size=1
    {folder}/{source}
  reads: [/usr/share/nodejs]
  environment: [OPENSSL_CONF=/dev/null]
  needs_utf8: true
  may_be_empty: true
  entry_names: [index]
  time_factor: 2
  extra_time: 0.3s
  extra_memory: 80M
  out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed]
  out_of_stack: [Maximum call stack size exceeded]
  crash: ["\nNode.js v"]
  assertion: [AssertionError]
  hello: ";"
