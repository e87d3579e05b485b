/* Written by assize. Makes the process start at assize_main, which calls the main of the program
 * below as assize_program. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifdef __cplusplus
#include <iostream>
#endif
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int assize_program(int argc, char **argv, char **environment) __asm__("assize_program_main");
int assize_main(int argc, char **argv, char **environment) __asm__("main");

/* Only the linker's name changes: to the compiler it is still main, which may omit its return. */
#define main(...)                                                                                  \
    main(__VA_ARGS__) __asm__("assize_program_main");                                              \
    signed main(__VA_ARGS__)
