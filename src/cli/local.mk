fods_SOURCES += \
	src/cli/calc.c \
	src/cli/check.c \
	src/cli/cli.h \
	src/cli/describe.c \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/print.c \
	src/cli/progress.c \
	src/cli/progress.h \
	src/cli/reference.c \
	src/cli/run.c \
	src/cli/screens.c \
	src/cli/words.c
