#include "judge/task/yaml_quote.h"

#include "core/text.h"

#include <ctype.h>
#include <yaml.h>

static int collect(void *buffer, unsigned char *bytes, size_t size)
{
    buffer_add(buffer, bytes, size);
    return 1;
}

char *quote_yaml(const char *text)
{
    AUTO_BUFFER struct buffer quoted = {0};
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, collect, &quoted);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    bool written = yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
                   yaml_emitter_emit(&emitter, &event) &&
                   yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1) &&
                   yaml_emitter_emit(&emitter, &event) &&
                   yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, -1, 1, 1,
                                                YAML_DOUBLE_QUOTED_SCALAR_STYLE) &&
                   yaml_emitter_emit(&emitter, &event) && yaml_emitter_flush(&emitter);
    yaml_emitter_delete(&emitter);
    /* libyaml writes surrogates, but will not read them. */
    uint32_t character = 0;
    for (size_t size = 0; written && *text; text += size)
        written = (size = text_decode(text, strnlen(text, 4), &character)) > 0;
    return written ? buffer_take(&quoted) : NULL;
}

char *quote_yaml_if_needed(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == text || !strchr("-_./+", *at)))
            return quote_yaml(text);
    return *text && strcmp(text, "null") != 0 ? xstrdup(text) : quote_yaml(text);
}
