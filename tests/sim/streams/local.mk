fods_tests_SOURCES += \
	tests/sim/streams/count_min.c
