/* A Python program becomes one file: a small loader, and the texts of the program and of the
 * modules beside it that it imports. */
#include "judge/source/flatten.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/source/tokens.h"

#include <string.h>
#include <strings.h>

enum { MOST_MODULES = 256, MOST_IMPORTS = 1024, LARGEST_MODULE = 16 * MIB };

/* Python asks this loader last, so that a generator called random.py does not hide Python's own
 * module. */
static const char loader[] =
    "#!/usr/bin/env python3\n"
    "# Written by assize: a program, and the files beside it that it imports.\n"
    "import sys\n"
    "from importlib.machinery import ModuleSpec\n"
    "from types import ModuleType, TracebackType\n\n\n"
    "class _Beside:\n"
    "    def __init__(self, files: 'dict[str, bytes]') -> None:\n"
    "        self.files = files\n\n"
    "    def find_spec(self, name: str, *_: object) -> 'ModuleSpec | None':\n"
    "        path = name.replace('.', '/')\n"
    "        if path + '.py' in self.files:\n"
    "            return ModuleSpec(name, self, origin=path + '.py')\n"
    "        if any(file.startswith(path + '/') for file in self.files):\n"
    "            return ModuleSpec(name, self, origin=path + '/__init__.py', is_package=True)\n"
    "        return None\n\n"
    "    def create_module(self, spec: ModuleSpec) -> None:\n"
    "        return None\n\n"
    "    def exec_module(self, module: ModuleType) -> None:\n"
    "        module.__file__ = module.__spec__.origin\n"
    "        self.run(module.__file__, vars(module))\n\n"
    "    def run(self, file: str, names: 'dict[str, object]') -> None:\n"
    "        exec(compile(self.files.get(file, b''), file, 'exec'), names)\n\n"
    "    def report(self, kind: type, error: BaseException, trace: TracebackType) -> None:\n"
    "        import linecache, traceback\n"
    "        for file, text in self.files.items():\n"
    "            linecache.cache[file] = (0, None, text.decode(errors='replace').split('\\n'), "
    "file)\n"
    "        own = [at for at in traceback.extract_tb(trace) if at.filename in self.files]\n"
    "        lines = traceback.format_list(own) + traceback.format_exception_only(kind, error)\n"
    "        sys.stderr.write('Traceback (most recent call last):\\n' + ''.join(lines))\n\n\n"
    "sys.meta_path.append(_Beside({\n";

/* Python 2 asks a loader first, so this one passes over the program's own name. */
static const char loader_2[] =
    "#!/usr/bin/env python2\n"
    "# Written by assize: a program, and the files beside it that it imports.\n"
    "import sys\n\n\n"
    "class _Beside(object):\n"
    "    def __init__(self, files):  # type: (dict[str, str]) -> None\n"
    "        self.files = files\n\n"
    "    def find_module(self, name, _=None):  # type: (str, object) -> object\n"
    "        path = name.replace('.', '/')\n"
    "        names = {path + '.py', path + '/__init__.py'} - {self.main}\n"
    "        return self if names & set(self.files) else None\n\n"
    "    def load_module(self, name):  # type: (str) -> object\n"
    "        module = sys.modules.setdefault(name, type(sys)(name))\n"
    "        module.__file__ = name.replace('.', '/') + '.py'\n"
    "        if module.__file__ not in self.files:\n"
    "            module.__path__ = []\n"
    "            module.__file__ = name.replace('.', '/') + '/__init__.py'\n"
    "        self.run(module.__file__, vars(module))\n"
    "        return sys.modules[name]\n\n"
    "    def run(self, file, names):  # type: (str, dict[str, object]) -> None\n"
    "        self.main = getattr(self, 'main', file)\n"
    "        exec(compile(self.files[file], file, 'exec'), names)\n\n"
    "    def report(self, kind, error, trace):  # type: (type, BaseException, object) -> None\n"
    "        import linecache, traceback\n"
    "        for file, text in self.files.items():\n"
    "            linecache.cache[file] = (0, None, text.split('\\n'), file)\n"
    "        own = [at for at in traceback.extract_tb(trace) if at[0] in self.files]\n"
    "        lines = traceback.format_list(own) + traceback.format_exception_only(kind, error)\n"
    "        sys.stderr.write('Traceback (most recent call last):\\n' + ''.join(lines))\n\n\n"
    "sys.meta_path.append(_Beside({\n";

bool is_python(const char *source)
{
    return text_is_among(path_extension(source),
                         (const char *const[]){".py", ".py2", ".py3", NULL});
}

static void want(struct words *files, const char *name)
{
    if (!words_contain(files, name))
        words_add(files, name);
}

/* A module is a file, or a folder, which comes whole. */
static void want_module(const char *folder, const char *name, struct words *files)
{
    AUTO_FREE char *file = xformat("%s.py", name);
    AUTO_FREE char *path = path_join(folder, file);
    AUTO_WORDS struct words inner = {0};
    struct error ignored;
    if (is_file(path)) {
        want(files, file);
        return;
    }
    path[strlen(path) - strlen(".py")] = '\0';
    if (is_folder(path))
        folder_list_tree(path, TREE_SKIP_HIDDEN, &inner, &ignored);
    for (size_t i = 0; i < inner.count && files->count <= MOST_MODULES; i++) {
        AUTO_FREE char *member = xformat("%s/%s", path_name(path), inner.items[i]);
        if (text_ends_with(member, ".py"))
            want(files, member);
    }
}

void python_imports(const char *text, struct words *modules)
{
    struct span before = span_of("");
    bool in_from = false, in_list = false;
    size_t seen = modules->count;
    for (struct source_token token; token_next(&text, SYNTAX_PYTHON, &token); before = token.text) {
        if (token.kind == TOKEN_END || span_is(token.text, ";")) {
            in_from = in_list = false;
        } else if (span_is(token.text, "import")) {
            in_list = !in_from;
        } else if (token.kind == TOKEN_NAME && !in_from && !in_list) {
            /* Not that of `yield from` or `raise ... from`. */
            in_from =
                span_is(token.text, "from") && (!before.size || strchr("\n;:", *before.start));
        } else if (token.kind == TOKEN_NAME &&
                   (in_from ? span_is(before, "from")
                            : span_is(before, "import") || span_is(before, ","))) {
            AUTO_FREE char *name = xstrndup(token.text.start, token.text.size);
            if (seen++ < MOST_IMPORTS)
                want(modules, name);
        }
    }
}

static void want_imports(const char *folder, const char *text, struct words *files)
{
    AUTO_WORDS struct words modules = {0};
    python_imports(text, &modules);
    for (size_t i = 0; i < modules.count; i++)
        want_module(folder, modules.items[i], files);
}

static void add_literal(struct buffer *into, struct span text)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.start[i];
        if (byte == '\n')
            buffer_add_text(into, "\\n'\n    b'");
        else if (byte < ' ' || byte > '~' || byte == '\\' || byte == '\'')
            buffer_format(into, "\\x%02x", byte);
        else
            buffer_add_char(into, (char)byte);
    }
}

bool flatten_python(const char *source, struct buffer *into, struct error *error)
{
    bool is_2 = strcasecmp(path_extension(source), ".py2") == 0;
    return flatten_python_as(source, is_2 ? "python2" : "python", into, error);
}

bool flatten_python_as(const char *source, const char *language, struct buffer *into,
                       struct error *error)
{
    bool is_2 = strcmp(language, "python2") == 0;
    const char *opening = is_2 ? loader_2 : loader;
    /* Python 2 has one kind of string for names and bytes. */
    const char *to_name = is_2 ? "" : ".decode()";
    AUTO_FREE char *folder = path_parent(source);
    AUTO_WORDS struct words files = {0};
    AUTO_BUFFER struct buffer table = {0};
    if (text_starts_with(source, LIBRARY_PREFIX))
        return fail(error, STATUS_USAGE, "assize's library has no program %s", source);
    words_add(&files, path_name(source));
    for (size_t i = 0; i < files.count; i++) {
        AUTO_FREE char *path = path_join(folder, files.items[i]);
        AUTO_BUFFER struct buffer text = {0};
        if (!file_read(i ? path : source, LARGEST_MODULE, &text, error))
            return false;
        text_tidy(&text);
        if (!text_starts_with(buffer_text(&text), opening))
            want_imports(folder, buffer_text(&text), &files);
        if (files.count == 1)
            return file_read(source, LARGEST_MODULE, into, error);
        if (files.count > MOST_MODULES || table.size > LARGEST_MODULE / 2)
            return fail(error, STATUS_USAGE, "%s imports more than %d files or 8 MiB", source,
                        MOST_MODULES);
        buffer_add_text(&table, "  b'");
        add_literal(&table, span_of(files.items[i]));
        buffer_format(&table, "'%s:\n    b'", to_name);
        add_literal(&table, (struct span){text.data, text.size});
        buffer_add_text(&table, "',\n");
    }
    buffer_format(into,
                  "%s%s}))\nsys.excepthook = sys.meta_path[-1].report\nsys.meta_path[-1].run(b'",
                  opening, table.data);
    add_literal(into, span_of(files.items[0]));
    buffer_format(into, "'%s, globals())\n", to_name);
    return true;
}
