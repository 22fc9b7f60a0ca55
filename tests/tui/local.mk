fods_tests_SOURCES += \
	tests/tui/authoring.c \
	tests/tui/lecture.c \
	tests/tui/monkey.c \
	tests/tui/preferences.c \
	tests/tui/review.c \
	tests/tui/screens.c \
	tests/tui/terminal.c
