fods_tests_SOURCES += \
	tests/sim/chains/markov_chain.c
