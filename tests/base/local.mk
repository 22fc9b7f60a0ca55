fods_tests_SOURCES += \
	tests/base/calculator.c \
	tests/base/numbers.c \
	tests/base/text.c
