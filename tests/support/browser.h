/* Headless Chromium, driven through its DevTools pipe with a real mouse and keyboard. A test has
 * one browser, with one tab and no network. */
#ifndef TESTS_SUPPORT_BROWSER_H
#define TESTS_SUPPORT_BROWSER_H

#include "tests/support/support.h"

/* Skips the test if there is no Chromium. */
void browser_start(void);
void browser_stop(void);

/* Loads a file of the test's folder in a window of this width, 700 pixels high. */
void browser_open(const char *path, int width);
/* Sends a DevTools command with parameters in JSON, and returns its result. */
json_t *browser_call(const char *method, const char *format, ...) PRINTF_LIKE(2, 3);

/* The value of a JavaScript expression, as a string. It may use $(selector), $$(selector),
 * texts(selector), and seen(element): whether all of it is in the window and uncovered. */
const char *browser_value(const char *expression);
/* The test fails unless the expression comes true within a generous time. */
void browser_await(const char *expression);

/* Clicks so many times in the middle of the element that an expression gives. */
void browser_click(const char *element, int times);
/* Turns the wheel in the middle of the window. */
void browser_scroll(int pixels);
void browser_press(const char *key, int key_code, bool shift);
/* Clicks a link, and waits until the browser has saved the file under this name. */
void browser_download(const char *link, const char *name);
/* The text of the page as printed, with a form feed after each sheet. Needs pdftotext. */
const char *browser_print(void);

#endif
