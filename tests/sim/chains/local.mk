fods_tests_SOURCES += \
	tests/sim/chains/facts.c \
	tests/sim/chains/markov_chain.c \
	tests/sim/chains/pagerank.c \
	tests/sim/chains/samplers.c \
	tests/sim/chains/sizes.c \
	tests/sim/chains/working.c
