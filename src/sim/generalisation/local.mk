libfods_a_SOURCES += \
	src/sim/generalisation/chapter.c
