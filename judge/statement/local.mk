# Statements, from Markdown to HTML, PDF and LaTeX.
data_trees += judge/statement/headings.yaml judge/statement/page
libjudge_a_SOURCES += \
	judge/statement/facts.c judge/statement/facts.h \
	judge/statement/faults.c judge/statement/faults.h \
	judge/statement/formulas.c judge/statement/formulas.h \
	judge/statement/handout.c judge/statement/handout.h \
	judge/statement/headings.c judge/statement/headings.h \
	judge/statement/input_facts.c judge/statement/input_facts.h \
	judge/statement/katex.c judge/statement/katex.h \
	judge/statement/latex.c judge/statement/latex.h \
	judge/statement/latex_text.c judge/statement/latex_text.h \
	judge/statement/markdown.c judge/statement/markdown.h \
	judge/statement/pdf.c judge/statement/pdf.h \
	judge/statement/places.c judge/statement/places.h \
	judge/statement/printing.c judge/statement/printing.h \
	judge/statement/rewrite.c judge/statement/rewrite.h \
	judge/statement/samples.c judge/statement/samples.h \
	judge/statement/tables.c judge/statement/tables.h \
	judge/statement/statement.c judge/statement/statement.h
