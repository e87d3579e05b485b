#include "judge/report/review_junit.h"

#include "core/clock.h"
#include "core/text.h"
#include "judge/task/markup.h"

#include <inttypes.h>
#include <string.h>

struct junit_case {
    const char *kind, *name;
    enum check_state state;
    const char *message; /* its first line is the headline */
    int64_t elapsed;
};

struct junit_suite {
    const char *name;
    struct buffer cases;
    size_t count, states[CHECK_STATE_COUNT];
};

static void add_xml_attribute(struct buffer *xml, const char *name, struct span value)
{
    buffer_format(xml, " %s=\"", name);
    markup_add_text(xml, value);
    buffer_add_char(xml, '"');
}

static void add_case(struct junit_suite *suite, const struct junit_case *item)
{
    const char *element = item->state == CHECK_FAILED    ? "failure"
                          : item->state == CHECK_SKIPPED ? "skipped"
                                                         : "system-out";
    struct buffer *xml = &suite->cases;
    AUTO_FREE char *class = xformat("%s.%s", suite->name, item->kind);
    suite->count++;
    suite->states[item->state]++;
    buffer_add_text(xml, "    <testcase");
    add_xml_attribute(xml, "classname", span_of(class));
    add_xml_attribute(xml, "name", span_of(item->name));
    buffer_format(xml, " time=\"%" PRId64 ".%03" PRId64 "\">\n      <%s", item->elapsed / SECOND,
                  item->elapsed % SECOND / MILLISECOND, element);
    if (item->state == CHECK_FAILED || item->state == CHECK_SKIPPED)
        add_xml_attribute(xml, "message",
                          (struct span){item->message, strcspn(item->message, "\n")});
    buffer_add_text(xml, item->state == CHECK_WARNED ? ">warning: " : ">");
    markup_add_text(xml, span_of(item->message));
    buffer_format(xml, "</%s>\n    </testcase>\n", element);
}

static void close_suite(struct junit_suite *suite, struct buffer *xml)
{
    buffer_add_text(xml, "  <testsuite");
    add_xml_attribute(xml, "name", span_of(suite->name));
    buffer_format(xml, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n%s",
                  suite->count, suite->states[CHECK_FAILED], suite->states[CHECK_SKIPPED],
                  buffer_text(&suite->cases));
    buffer_add_text(xml, "  </testsuite>\n");
    buffer_free(&suite->cases);
}

void review_to_junit(const struct review *review, struct buffer *xml)
{
    struct junit_suite suite = {.name = review->task->name};
    for (size_t i = 0; i < review->check_count; i++) {
        const struct check *check = &review->checks[i];
        AUTO_FREE char *details = words_join(&check->details, "\n");
        AUTO_FREE char *message = xformat("%s%s%s", check->summary, *details ? "\n" : "", details);
        add_case(&suite, &(struct junit_case){"checks", check->name, check->state, message,
                                              check->elapsed});
    }
    for (size_t i = 0; i < review->submission_count; i++) {
        const struct reviewed_submission *entry = &review->submissions[i];
        int64_t elapsed = 0;
        for (size_t test = 0; entry->result && test < entry->result->test_count; test++)
            elapsed += entry->result->tests[test].wall;
        add_case(&suite, &(struct junit_case){"submissions", entry->label, entry->state,
                                              entry->remark ? entry->remark
                                                            : verdict_names[entry->score.verdict],
                                              elapsed});
    }
    close_suite(&suite, xml);
}

void failure_to_junit(const char *name, const char *message, struct buffer *xml)
{
    struct junit_suite suite = {.name = name};
    add_case(&suite, &(struct junit_case){"checks", "problem", CHECK_FAILED, message, 0});
    close_suite(&suite, xml);
}

void junit_document(const struct buffer *suites, struct buffer *xml)
{
    buffer_format(xml,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n%s</testsuites>\n",
                  buffer_text(suites));
}
