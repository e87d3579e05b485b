/* Written by assize. The program below opens named files, and this judge has only the standard
 * streams: fopen, freopen, ifstream and ofstream give it those instead. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <string.h>

#ifndef ASSIZE_INPUT
#define ASSIZE_INPUT "task.in"
#define ASSIZE_OUTPUT "task.out"
#endif

static inline FILE *assize_stream(const char *name)
{
    if (name && strcmp(name, ASSIZE_INPUT) == 0)
        return stdin;
    return name && strcmp(name, ASSIZE_OUTPUT) == 0 ? stdout : NULL;
}

static inline FILE *assize_fopen(const char *name, const char *mode)
{
    return assize_stream(name) ? assize_stream(name) : fopen(name, mode);
}

static inline FILE *assize_freopen(const char *name, const char *mode, FILE *stream)
{
    return assize_stream(name) == stream ? stream : freopen(name, mode, stream);
}

#ifdef __cplusplus
#include <cstdio>
#include <ext/stdio_filebuf.h>
#include <fstream>

template <class Stream, std::ios::openmode usual> struct assize_file : Stream {
    assize_file() = default;
    explicit assize_file(const std::string &name, std::ios::openmode mode = usual)
    {
        open(name, mode);
    }
    void open(const std::string &name, std::ios::openmode mode = usual)
    {
        if (FILE *stream = assize_stream(name.c_str()))
            *this->rdbuf() = __gnu_cxx::stdio_filebuf<char>(fileno(stream), usual);
        else
            Stream::open(name, mode);
    }
};

namespace std
{
using ::assize_fopen;
using ::assize_freopen;
using assize_ifstream = assize_file<ifstream, ios::in>;
using assize_ofstream = assize_file<ofstream, ios::out>;
} // namespace std

#define ifstream assize_ifstream
#define ofstream assize_ofstream
#endif

#define fopen assize_fopen
#define freopen assize_freopen
