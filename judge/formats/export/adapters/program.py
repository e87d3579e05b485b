#!/usr/bin/env python3
# Written by assize. PROGRAM, near the end, is the original, which runs in this process.
import gc
import sys
import traceback


def run_program(source: bytes) -> int:
    """Runs a program as Python would, and returns its exit status."""
    names = {"__name__": "__main__", "__file__": sys.argv[0]}
    status = 0
    try:
        exec(compile(source, "program", "exec"), names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            status = (ending.code or 0) & 255
        else:
            print(ending.code, file=sys.stderr)
            status = 1
    except Exception:
        # Python's own 1 would pass for a wrong answer.
        traceback.print_exc()
        status = 3
    # Files that the program left open must reach the disk.
    names.clear()
    gc.collect()
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, ValueError):
            pass
    return status
