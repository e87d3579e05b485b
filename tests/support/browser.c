#include "tests/support/browser.h"

#include "core/file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEIGHT = 700, MOST_POLLS = 1500, SHIFT = 8 };

static const char helpers[] =
    "var $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)],"
    "  texts = s => $$(s).map(e => e.textContent),"
    "  seen = e => { const b = e.getBoundingClientRect();"
    "    return [[b.left + 3, b.top + 3], [b.right - 3, b.bottom - 3]].every("
    "      ([x, y]) => e.contains(document.elementFromPoint(x, y))); };";

static struct {
    pid_t pid;
    FILE *commands, *replies;
    const char *session;
    int last_id, width;
} browser;

/* Takes over the parameters. */
static json_t *call(const char *method, json_t *parameters)
{
    json_auto_t *command = json_pack("{si ss so ss*}", "id", ++browser.last_id, "method", method,
                                     "params", parameters, "sessionId", browser.session);
    json_dumpf(command, browser.commands, 0);
    fputc('\0', browser.commands);
    fflush(browser.commands);
    AUTO_FREE char *line = NULL;
    for (size_t room = 0; getdelim(&line, &room, '\0', browser.replies) > 0;) {
        json_t *reply = parse_json(line);
        if (json_integer_value(json_object_get(reply, "id")) == browser.last_id)
            return reply;
    }
    ck_abort_msg("Chromium ended at %s: %.900s", method, get_file("browser.log"));
    return NULL;
}

json_t *browser_call(const char *method, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *parameters = xvformat(format, values);
    va_end(values);
    json_t *reply = call(method, json_incref(parse_json(parameters)));
    ck_assert_msg(!json_object_get(reply, "error"), "%s: %s", method,
                  text_at(reply, "error.message"));
    return json_at(reply, "result");
}

void browser_start(void)
{
    need_program("chromium");
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    ck_assert(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0);
    browser.pid = fork();
    if (browser.pid == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        execlp("sh", "sh", "-c",
               "HOME=$PWD exec chromium --headless --disable-gpu --disable-quic --no-first-run "
               "--disable-background-networking --disable-component-update --disable-sync "
               "--disable-extensions --disable-smooth-scrolling --no-proxy-server "
               "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=\"$PWD/browser\" "
               "--remote-debugging-pipe $1 3<&0 4>&1 </dev/null >browser.log 2>&1",
               "sh", geteuid() ? "" : "--no-sandbox", NULL);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    browser.commands = fdopen(in[1], "w");
    browser.replies = fdopen(out[0], "r");
    browser.session = NULL;
    json_t *tab = browser_call("Target.createTarget", "{\"url\": \"about:blank\"}");
    json_t *attached =
        browser_call("Target.attachToTarget", "{\"targetId\": \"%s\", \"flatten\": true}",
                     text_at(tab, "targetId"));
    browser.session = text_at(attached, "sessionId");
}

/* Chromium ends when its pipe closes, so a failed test leaves none behind either. */
void browser_stop(void)
{
    fclose(browser.commands);
    fclose(browser.replies);
    waitpid(browser.pid, NULL, 0);
}

/* Has no result while one page gives way to another. */
static json_t *evaluate(const char *expression)
{
    AUTO_FREE char *script = xformat("%s Promise.resolve(%s).then(String)", helpers, expression);
    json_t *reply =
        call("Runtime.evaluate", json_pack("{ss sb}", "expression", script, "awaitPromise", true));
    return json_object_get(json_object_get(reply, "result"), "result");
}

const char *browser_value(const char *expression)
{
    json_t *result = evaluate(expression);
    const char *value = json_string_value(json_object_get(result, "value"));
    ck_assert_msg(value, "%s: %s", expression, text_at(result, "description"));
    return value;
}

void browser_await(const char *expression)
{
    for (int i = 0; i < MOST_POLLS; i++) {
        const char *value = json_string_value(json_object_get(evaluate(expression), "value"));
        if (value && strcmp(value, "true") == 0)
            return;
        usleep(20000);
    }
    ck_abort_msg("%s is still %s", expression, browser_value(expression));
}

static void await_drawing(void)
{
    evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

void browser_open(const char *path, int width)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    browser.width = width;
    browser_call("Emulation.setDeviceMetricsOverride",
                 "{\"width\": %d, \"height\": %d, \"deviceScaleFactor\": 1, \"mobile\": false}",
                 width, HEIGHT);
    browser_value("window.isOld = true");
    browser_call("Page.navigate", "{\"url\": \"file://%s/%s\"}", here, path);
    browser_await("!window.isOld && document.readyState == 'complete'");
}

void browser_click(const char *element, int times)
{
    AUTO_FREE char *middle =
        xformat("(b => `\"x\": ${b.x + b.width / 2}, \"y\": ${b.y + b.height / 2}`)"
                "((%s).getClientRects()[0])",
                element);
    const char *place = browser_value(middle);
    for (int i = 0; i < 2 * times; i++)
        browser_call("Input.dispatchMouseEvent",
                     "{\"type\": \"%s\", \"button\": \"left\", \"clickCount\": %d, %s}",
                     i % 2 ? "mouseReleased" : "mousePressed", i / 2 + 1, place);
    await_drawing();
}

void browser_scroll(int pixels)
{
    browser_call("Input.dispatchMouseEvent",
                 "{\"type\": \"mouseWheel\", \"x\": %d, \"y\": %d, \"deltaX\": 0, \"deltaY\": %d}",
                 browser.width / 2, HEIGHT / 2, pixels);
    await_drawing();
}

void browser_press(const char *key, int key_code, bool shift)
{
    for (int up = 0; up < 2; up++)
        browser_call("Input.dispatchKeyEvent",
                     "{\"type\": \"%s\", \"key\": \"%s\", \"windowsVirtualKeyCode\": %d, "
                     "\"modifiers\": %d}",
                     up ? "keyUp" : "rawKeyDown", key, key_code, shift ? SHIFT : 0);
}

void browser_download(const char *link, const char *name)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *scroll = xformat("(%s).scrollIntoView({block: 'center'})", link);
    browser_call("Page.setDownloadBehavior", "{\"behavior\": \"allow\", \"downloadPath\": \"%s\"}",
                 here);
    browser_value(scroll);
    browser_click(link, 1);
    for (int i = 0; i < MOST_POLLS && !is_file(name); i++)
        usleep(20000);
    ck_assert_msg(is_file(name), "%s was not saved", name);
}

const char *browser_print(void)
{
    put_file("printed.base64", text_at(browser_call("Page.printToPDF", "{}"), "data"));
    return sh_ok("base64 -d printed.base64 | pdftotext -layout - -").out;
}
