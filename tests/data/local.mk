fods_tests_SOURCES += \
	tests/data/describe.c \
	tests/data/describe.h \
	tests/data/edges.c \
	tests/data/known.c \
	tests/data/layouts.c \
	tests/data/round_trip.c \
	tests/data/stream.c \
	tests/data/table.c
