fods_tests_SOURCES += \
	tests/sim/weights/boosting.c \
	tests/sim/weights/exp3.c \
	tests/sim/weights/facts.c \
	tests/sim/weights/lists.c \
	tests/sim/weights/lists.h \
	tests/sim/weights/mwu.c \
	tests/sim/weights/weighted_majority.c \
	tests/sim/weights/working.c
