libfods_a_SOURCES += \
	src/review/bank.c \
	src/review/bank.h \
	src/review/bank_checker.c \
	src/review/bank_checker.h \
	src/review/bookmarks.c \
	src/review/bookmarks.h \
	src/review/calendar.c \
	src/review/calendar.h \
	src/review/cards.c \
	src/review/cards.h \
	src/review/clock.c \
	src/review/clock.h \
	src/review/connection.c \
	src/review/connection.h \
	src/review/database.c \
	src/review/database.h \
	src/review/exam.c \
	src/review/exam.h \
	src/review/exam_store.c \
	src/review/exam_store.h \
	src/review/progress.c \
	src/review/progress.h \
	src/review/quiz.c \
	src/review/quiz.h \
	src/review/schedule.c \
	src/review/schedule.h
