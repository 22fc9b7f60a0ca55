libfods_a_SOURCES += \
	src/data/adjacency.c \
	src/data/adjacency.h \
	src/data/columns.c \
	src/data/columns.h \
	src/data/delimiter.c \
	src/data/edge_columns.c \
	src/data/edge_columns.h \
	src/data/edges.c \
	src/data/edges.h \
	src/data/graph_notation.c \
	src/data/graph_notation.h \
	src/data/heading.c \
	src/data/heading.h \
	src/data/locate.c \
	src/data/locate.h \
	src/data/rows.c \
	src/data/rows.h \
	src/data/source.c \
	src/data/source.h \
	src/data/stream.c \
	src/data/stream.h \
	src/data/table.c \
	src/data/table.h \
	src/data/tuples.c \
	src/data/tuples.h \
	src/data/vocabulary.c \
	src/data/vocabulary.h
