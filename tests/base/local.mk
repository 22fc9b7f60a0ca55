fods_tests_SOURCES += \
	tests/base/numbers.c \
	tests/base/text.c
