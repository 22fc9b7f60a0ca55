libfods_a_SOURCES += \
	src/sim/geometry/chapter.c
