fods_tests_SOURCES += \
	tests/sim/generalisation/facts.c \
	tests/sim/generalisation/growth.c \
	tests/sim/generalisation/large_numbers.c \
	tests/sim/generalisation/pac.c \
	tests/sim/generalisation/sample_size.c \
	tests/sim/generalisation/shatter.c \
	tests/sim/generalisation/tail_bounds.c
