fods_tests_SOURCES += \
	tests/mark/answer.c \
	tests/mark/sheet.c \
	tests/mark/working.c
