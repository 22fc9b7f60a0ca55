libfods_a_SOURCES += \
	src/sim/weights/chapter.c
