libfods_a_SOURCES += \
	src/sim/mapreduce/chapter.c
