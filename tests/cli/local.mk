fods_tests_SOURCES += \
	tests/cli/commands.c \
	tests/cli/docs.c \
	tests/cli/installed.c \
	tests/cli/limits.c \
	tests/cli/memory.c \
	tests/cli/output.c \
	tests/cli/plain_lesson.c
