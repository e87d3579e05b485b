/* Toolchains in a home folder. Each is a mock, laid out as its manager does it. */
#include "tests/judge/fixture.h"

#include "core/alloc.h"

#include <stdlib.h>
#include <unistd.h>

/* As a compiler and as an interpreter, it does what the source says. */
#define TOOL "#!/bin/sh\nown=${0%/bin/*}\nPATH=.\n. \"$1\"\n"
#define BROKEN "#!/bin/sh\nexit 127\n"

static const struct {
    const char *folder; /* on PATH */
    const char *prefix; /* of the tool that must be chosen */
    const char *setup;  /* `put` makes another installation */
} managers[] = {
    {".pyenv/shims", ".pyenv/versions/2.7.18",
     "cp broken .pyenv/shims/mock; put .pyenv/versions/2.7.9; mkdir .pyenv/versions/3.11.7;"
     "echo 3.11.7 > .pyenv/version"},
    {".pyenv/shims", ".pyenv/versions/3.1.5",
     "cp broken .pyenv/shims/mock; put .pyenv/versions/3.11.7;"
     "printf 'system\\r\\n3.1\\r\\n' > .pyenv/version; echo 3.11.7 > ../.python-version"},
    {".cargo/bin", ".rustup/toolchains/beta-x86_64",
     "cp broken .cargo/bin/rustup; ln -s rustup .cargo/bin/mock; put .rustup/toolchains/stable;"
     "echo 'default_toolchain = \"beta-x86_64\"' > .rustup/settings.toml"},
    {".cargo/bin", ".rustup/toolchains/beta-x86_64",
     "cp broken .cargo/bin/rustup; ln .cargo/bin/rustup .cargo/bin/mock;"
     "echo \"default_toolchain = 'beta'\" > .rustup/settings.toml"},
    {"conda/bin", "conda", "mkdir conda/conda-meta; put conda/envs/other"},
    {"conda/envs/old/bin", "conda/envs/old", "mkdir conda/envs/old/conda-meta; put conda"},
};

static void put_home(const char *folder)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *home = xformat("%s/home", here);
    AUTO_FREE char *path = xformat("%s/%s:%s", home, folder, getenv("PATH"));
    setenv("HOME", home, 1);
    setenv("PATH", path, 1);
    const char *const settings[] = {"PYENV_VERSION", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        unsetenv(settings[i]);
    put_file("home/tool", TOOL);
    put_file("home/broken", BROKEN);
    sh_ok("chmod +x home/tool home/broken; mkdir -p home/%s \"$XDG_CONFIG_HOME\"/assize;"
          "echo 'mock: {extensions: [.mock], compile: \"mock {source}\","
          " run: \"mock {folder}/{source}\"}' > \"$XDG_CONFIG_HOME\"/assize/languages.yaml",
          folder);
    put_pack(ROOMY_TIME, 1, "", "own\n");
}

/* The source fails, in the compiler or in its run, if any file called secret can be read. */
static void put_prying_source(const char *last_line)
{
    sh_ok("{ find \"$HOME\" -name secret -o -name credentials.toml | sed 's/.*/read s <& \\&\\& "
          "exit 1/';"
          "echo '%s'; } > a.mock && grep -q secret a.mock",
          last_line);
}

START_TEST(only_the_chosen_toolchain_is_open)
{
    put_home(managers[_i].folder);
    sh_ok("cd home; put() { mkdir -p $1/bin $1/lib; cp tool $1/bin/mock; echo x > $1/lib/$name; };"
          "name=data; put %s; echo own > %s/lib/data; name=secret; %s;"
          "for f in . .ssh .cargo .rustup .pyenv lib %s %s/etc; do mkdir -p $f; echo x > "
          "$f/secret; done;"
          "echo x > .cargo/credentials.toml",
          managers[_i].prefix, managers[_i].prefix, managers[_i].setup, managers[_i].prefix,
          managers[_i].prefix);
    put_prying_source("read s <$own/lib/data; echo $s");
    assert_verdict(judged("a.mock"), "AC", "");
    /* The same source does fail where it can read them. */
    sh_expect(1, "assize judge pack a.mock --limits-only");
}
END_TEST

START_TEST(a_tool_in_bin_does_not_open_its_neighbours)
{
    put_home("bin");
    sh_ok("cd home; cp tool bin/mock; for f in bin lib conf; do mkdir -p $f; echo x > $f/secret; "
          "done");
    put_prying_source("echo own");
    assert_verdict(judged("a.mock"), "AC", "");
}
END_TEST

START_TEST(a_shim_with_nothing_behind_it_is_not_installed)
{
    put_home(".pyenv/shims");
    put_file("a.mock", "echo own\n");
    sh_ok("cd home; mkdir -p .pyenv/versions/3.11.7/bin; cp broken .pyenv/shims/mock");
    assert_contains(sh_expect(3, "assize judge pack a.mock").err, "`mock`, which is not installed");
    sh_ok("mkdir -p later/bin; cp home/tool later/bin/mock;"
          "PATH=$PATH:$PWD/later/bin assize judge pack a.mock");
}
END_TEST

/* As rustc does to hear from its linker. */
START_TEST(a_compiler_may_receive_from_a_socket_pair)
{
    put_home("bin");
    put_file("hear.c",
             "#include <sys/socket.h>\n#include <unistd.h>\n"
             "int main(void) { int s[2]; char c; socketpair(AF_UNIX, SOCK_SEQPACKET, 0, s);\n"
             "return write(s[0], \"x\", 1) != 1 || recv(s[1], &c, 1, 0) != 1; }\n");
    put_file("a.mock", "echo own\n");
    sh_ok("cc hear.c -o home/bin/hear; cp home/tool home/bin/mock;"
          "sed -i 's/compile: \"mock/compile: \"hear/' \"$XDG_CONFIG_HOME\"/assize/languages.yaml");
    assert_verdict(judged("a.mock"), "AC", "");
}
END_TEST

SUITE(home_tools)
{
    ADD_TABLE_TEST(tests, only_the_chosen_toolchain_is_open, managers);
    tcase_add_test(tests, a_tool_in_bin_does_not_open_its_neighbours);
    tcase_add_test(tests, a_shim_with_nothing_behind_it_is_not_installed);
    tcase_add_test(tests, a_compiler_may_receive_from_a_socket_pair);
}
