libfods_a_SOURCES += \
	src/sim/streams/chapter.c \
	src/sim/streams/count_min.c \
	src/sim/streams/hashes.c \
	src/sim/streams/hashes.h \
	src/sim/streams/reader.c \
	src/sim/streams/reader.h \
	src/sim/streams/sketch.c \
	src/sim/streams/sketch.h \
	src/sim/streams/tally.c \
	src/sim/streams/tally.h
