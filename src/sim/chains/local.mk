libfods_a_SOURCES += \
	src/sim/chains/chapter.c \
	src/sim/chains/gibbs.c \
	src/sim/chains/joint.c \
	src/sim/chains/joint.h \
	src/sim/chains/landscape.c \
	src/sim/chains/landscape.h \
	src/sim/chains/links.c \
	src/sim/chains/links.h \
	src/sim/chains/markov_chain.c \
	src/sim/chains/metropolis.c \
	src/sim/chains/pagerank.c \
	src/sim/chains/parts.c \
	src/sim/chains/parts.h \
	src/sim/chains/random_surfer.c \
	src/sim/chains/random_walk.c \
	src/sim/chains/sampler.c \
	src/sim/chains/sampler.h \
	src/sim/chains/states.c \
	src/sim/chains/states.h \
	src/sim/chains/structure.c \
	src/sim/chains/structure.h \
	src/sim/chains/transitions.c \
	src/sim/chains/transitions.h \
	src/sim/chains/walk.c \
	src/sim/chains/walk.h \
	src/sim/chains/web.c \
	src/sim/chains/web.h
