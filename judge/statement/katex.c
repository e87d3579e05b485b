#include "judge/statement/katex.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>

bool add_data_address(struct buffer *page, const char *path, const char *type, struct error *error)
{
    AUTO_BUFFER struct buffer bytes = {0};
    if (!file_read(path, 16 * MIB, &bytes, error))
        return false;
    buffer_format(page, "data:%s;base64,", type);
    int size = EVP_EncodeBlock((unsigned char *)buffer_reserve(page, bytes.size / 3 * 4 + 4),
                               (const unsigned char *)buffer_text(&bytes), (int)bytes.size);
    buffer_resize(page, page->size + (size_t)size);
    return true;
}

/* Of each font's formats it keeps the first, which is WOFF2. */
static bool add_style(struct buffer *style, const char *folder, struct error *error)
{
    static const char opening[] = "src:url(";
    AUTO_FREE char *path = path_join(folder, "katex.min.css");
    AUTO_BUFFER struct buffer sheet = {0};
    if (!file_read(path, 4 * MIB, &sheet, error))
        return false;
    const char *at = buffer_text(&sheet);
    for (const char *font = NULL; (font = strstr(at, opening)); at = font + strcspn(font, ";}")) {
        font += strlen(opening);
        AUTO_FREE char *file = xformat("%s/%.*s", folder, (int)strcspn(font, ")"), font);
        buffer_add(style, at, (size_t)(font - at));
        if (!add_data_address(style, file, "font/woff2", error))
            return false;
        buffer_add_char(style, ')');
    }
    buffer_add_text(style, at);
    return true;
}

bool katex_add(struct buffer *style, struct buffer *script, struct error *error)
{
    const char *given = getenv("ASSIZE_KATEX");
    const char *folder = given && *given ? given : "/usr/share/javascript/katex";
    AUTO_FREE char *path = path_join(folder, "katex.min.js");
    buffer_add_text(script, "/* KaTeX, by Khan Academy and other contributors: MIT licence. */\n");
    return (file_read(path, 4 * MIB, script, error) && add_style(style, folder, error)) ||
           fail_within(error, "mathematics needs KaTeX; install libjs-katex and fonts-katex, or "
                              "set ASSIZE_KATEX to a folder that holds it");
}
