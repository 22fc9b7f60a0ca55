fods_tests_SOURCES += \
	tests/sim/streams/count_min.c \
	tests/sim/streams/distinct.c \
	tests/sim/streams/estimators.c \
	tests/sim/streams/facts.c \
	tests/sim/streams/hash_family.c \
	tests/sim/streams/heavy_hitters.c \
	tests/sim/streams/items.c \
	tests/sim/streams/moments.c \
	tests/sim/streams/reservoir.c \
	tests/sim/streams/samples.c \
	tests/sim/streams/samples.h \
	tests/sim/streams/working.c
