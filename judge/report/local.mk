libjudge_a_SOURCES += \
	judge/report/gaps.h judge/report/gaps_json.c judge/report/gaps_text.c \
	judge/report/result_json.c judge/report/result_json.h \
	judge/report/result_table.c judge/report/result_table.h \
	judge/report/review_junit.c judge/report/review_junit.h \
	judge/report/review_text.c judge/report/review_text.h \
	judge/report/terminal.c judge/report/terminal.h

libjudge_a_SOURCES += \
	judge/report/handout.c judge/report/handout.h \
	judge/report/html_failing_input.c judge/report/similar.c judge/report/similar.h \
	judge/report/html_changes.c judge/report/html_settings.c \
	judge/report/html.c judge/report/html.h \
	judge/report/html_board.c judge/report/html_public.c judge/report/html_source.c \
	judge/report/html_contestant.c judge/report/html_index.c judge/report/html_statistics.c \
	judge/report/scoreboard.h judge/report/scoreboard_csv.c judge/report/scoreboard_files.c \
	judge/report/scoreboard_json.c judge/report/scoreboard_text.c \
	judge/report/wording.c judge/report/wording.h
data_trees += judge/report/page
