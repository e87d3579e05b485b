# The commands that the keys of format 1 journals were made from. They are never run, and must never
# change, or those journals' results would no longer be found.
c:
  compile: gcc -std=gnu17 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -lm -pthread
  environment: []
cpp:
  compile: g++ -std=gnu++17 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -pthread
  fallback: g++ -std=gnu++20 -O2 -pipe -static -s -fmax-errors=20 -o program {sources} -pthread
  environment: []
pascal:
  compile: fpc -O2 -Xs -l- -v0 -ve -oprogram {source}
  fallback: fpc -Mdelphi -O2 -Xs -l- -v0 -ve -oprogram {source}
  environment: []
python:
  compile: python3 -I -m py_compile {sources}
  run: python3 -B {folder}/{source}
  environment: [PYTHONHASHSEED=0]
java:
  compile: >
    javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
    -encoding UTF-8 -proc:none -d . {sources}
  run: >
    java -Xms{memory_mib}m -Xmx{memory_mib}m -Xss{stack_kib}k -XX:NewRatio=8 -XX:+UseSerialGC
    -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {folder} {class}
  environment: []
