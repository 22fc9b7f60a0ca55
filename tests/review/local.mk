fods_tests_SOURCES += \
	tests/review/bank.c \
	tests/review/coverage.c \
	tests/review/database.c \
	tests/review/schedule.c
