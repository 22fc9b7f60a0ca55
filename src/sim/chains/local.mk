libfods_a_SOURCES += \
	src/data/edge_columns.c \
	src/data/edge_columns.h \
	src/data/edges.c \
	src/data/edges.h \
	src/sim/chains/chapter.c \
	src/sim/chains/markov_chain.c \
	src/sim/chains/structure.c \
	src/sim/chains/structure.h \
	src/sim/chains/transitions.c \
	src/sim/chains/transitions.h
