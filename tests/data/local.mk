fods_tests_SOURCES += \
	tests/data/edges.c \
	tests/data/stream.c \
	tests/data/table.c
