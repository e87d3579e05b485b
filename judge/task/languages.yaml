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
  precompile: [bits/stdc++.h, iostream]
  out_of_memory: ["std::bad_alloc"]
  assertion: [": Assertion `"]
  also_compiles: [.c]
  link_check: -flto -Werror=lto-type-mismatch -Werror=odr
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
