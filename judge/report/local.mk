libjudge_a_SOURCES += \
	judge/report/result_json.c judge/report/result_json.h \
	judge/report/result_table.c judge/report/result_table.h \
	judge/report/review_junit.c judge/report/review_junit.h \
	judge/report/review_text.c judge/report/review_text.h \
	judge/report/terminal.c judge/report/terminal.h
