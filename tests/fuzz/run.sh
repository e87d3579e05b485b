#!/bin/sh
# usage: run.sh SOURCE SECONDS TARGET...
# Runs each target in turn, from the build tree. Each keeps its corpus, log and findings in fuzz/.
set -eu
source=$1
seconds=$2
shift 2

# Seeds that are made from other files, rather than kept.
make_seeds() {
    case $1 in
    unzip)
        folder=$(mktemp -d)
        mkdir "$folder/tests"
        seq 40 >"$folder/tests/1.in"
        ln -s tests/1.in "$folder/link"
        ln -s ../tests "$folder/tests/again"
        (cd "$folder" && zip -qry - .) >"$2/packed"
        (cd "$folder" && zip -qry0X stored.zip link tests) && mv "$folder/stored.zip" "$2/stored"
        rm -r "$folder"
        ;;
    languages) cp "$source/judge/task/languages.yaml" "$2/bundled" ;;
    submission)
        cp "$source"/problems/*/submissions/*.java "$source"/problems/*/submissions/*.py "$2"
        head -c 4096 /bin/true >"$2/executable"
        ;;
    joc6 | reducer) find "$source/problems/joc6" -name '*.in' -size -8k -exec cp {} "$2" \; ;;
    walls) { cat "$source/problems/walls/sample.in" && printf '\fH 1 1\fV 2 3'; } >"$2/game" ;;
    arbitrage)
        find "$source/problems/arbitrage" -name '*.in' -size -8k -exec cp {} "$2" \;
        printf '2\n2\n.6\n\f1 2 1\n\f2 1 2\n' >"$2/gain"
        printf '2\n2\n.4\n\fno arbitrage sequence exists\n\f1 2 1\n' >"$2/none"
        ;;
    *) cp "$source/tests/fuzz/seeds/$1"/* "$2" ;;
    esac
}

status=0
for target; do
    corpus=fuzz/corpus/$target
    log=fuzz/$target.log
    mkdir -p "$corpus"
    make_seeds "$target" "$corpus"
    if FUZZ_TARGET=$target nice fuzz/fuzzer -max_total_time="$seconds" -max_len=8192 -timeout=10 \
        -close_fd_mask=3 -artifact_prefix="$PWD/fuzz/$target-" "$corpus" >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        echo "$target: FAILED; see $log"
        status=1
    fi
done
exit $status
