fods_tests_SOURCES += \
	tests/data/edges.c \
	tests/sim/chains/markov_chain.c
