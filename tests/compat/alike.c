#include "tests/compat/alike.h"

/* Keys that differ from one run to the next, and sentences for people. */
static const char *const unsteady[] = {"cpu_ms",  "wall_ms", "memory_kib", "message",
                                       "notices", "host",    "hosts",      "changes"};

static bool is_unsteady(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(unsteady); i++)
        if (strcmp(key, unsteady[i]) == 0)
            return true;
    return false;
}

void assert_holds(json_t *now, json_t *old, bool exact, const char *place)
{
    const char *key;
    size_t index;
    json_t *value;
    ck_assert_msg(now, "%s is missing", place);
    if (json_is_object(old)) {
        json_object_foreach(old, key, value)
        {
            AUTO_FREE char *inner = xformat("%s.%s", place, key);
            json_t *found = json_object_get(now, key);
            bool is_ignored = exact ? strcmp(key, "notices") == 0 : is_unsteady(key);
            if (!found || !is_ignored)
                assert_holds(found, value, exact, inner);
        }
    } else if (json_is_array(old)) {
        ck_assert_msg(json_is_array(now) && json_array_size(now) == json_array_size(old),
                      "%s is no longer a list of %zu", place, json_array_size(old));
        json_array_foreach(old, index, value)
        {
            AUTO_FREE char *inner = xformat("%s.%zu", place, index);
            assert_holds(json_array_get(now, index), value, exact, inner);
        }
    } else {
        ck_assert_msg(json_equal(now, old), "%s was %s, and is now %s", place,
                      json_dumps(old, JSON_ENCODE_ANY), json_dumps(now, JSON_ENCODE_ANY));
    }
}

void assert_same_tests(const char *old, const char *now)
{
    sh_ok("for file in %s/*.in %s/*.ok; do cmp $file %s/${file##*/} || exit; done", old, old, now);
}
