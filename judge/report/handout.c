#include "judge/report/handout.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/journal/results_folder.h"

#include <string.h>
#include <sys/random.h>

#define KEY_FILE JOURNAL_FOLDER "/handout.key"

static bool make_key(const char *results, struct error *error)
{
    unsigned char random[32];
    struct replacement file;
    if (getrandom(random, sizeof random, 0) != sizeof random)
        return fail_errno(error, STATUS_FAULT, "cannot get random bytes");
    if (!replacement_open(&file, results, KEY_FILE, error))
        return false;
    fprintf(file.stream, "%s\n", digest_of(random, sizeof random).hex);
    return replacement_close(&file, error);
}

bool handout_key_load(const char *results, struct handout_key *key, struct error *error)
{
    AUTO_FREE char *path = path_join(results, KEY_FILE);
    AUTO_BUFFER struct buffer text = {0};
    if (!(is_file(path) || make_key(results, error)) || !file_read(path, KIB, &text, error))
        return false;
    text_tidy(&text);
    if (strspn(buffer_text(&text), "0123456789abcdef") != sizeof key->hex - 1)
        return fail(error, STATUS_USAGE,
                    "%s is damaged; restore it, or delete it to give everyone a new address", path);
    snprintf(key->hex, sizeof key->hex, "%.64s", text.data);
    return true;
}

/* Only half of the digest is shown, which rules out length extension, so this needs no HMAC. */
struct handout_name handout_name(const struct handout_key *key, const struct contestant *contestant)
{
    struct handout_name name;
    AUTO_FREE char *secret = contestant->predecessors ? xformat("%s%s/%d", key->hex, contestant->id,
                                                                contestant->predecessors)
                                                      : xformat("%s%s", key->hex, contestant->id);
    snprintf(name.text, sizeof name.text, "%.32s", digest_of(secret, strlen(secret)).hex);
    return name;
}
