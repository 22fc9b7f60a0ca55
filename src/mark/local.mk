libfods_a_SOURCES += \
	src/mark/answer.c \
	src/mark/answer.h \
	src/mark/answer_list.c \
	src/mark/answer_normal_form.c \
	src/mark/answer_reader.h \
	src/mark/answer_scalar.c \
	src/mark/cell.c \
	src/mark/cell.h \
	src/mark/credit.c \
	src/mark/formula.c \
	src/mark/formula.h \
	src/mark/letter_case.c \
	src/mark/letter_case.h \
	src/mark/options.c \
	src/mark/options.h \
	src/mark/phrase.c \
	src/mark/phrase.h \
	src/mark/rounding.c \
	src/mark/rounding.h \
	src/mark/sheet.c \
	src/mark/sheet.h \
	src/mark/slips.c \
	src/mark/slips.h \
	src/mark/working.c \
	src/mark/working.h
