libfods_a_SOURCES += \
	src/draw/widgets/all.c \
	src/draw/widgets/bars.c \
	src/draw/widgets/bits.c \
	src/draw/widgets/chart.c \
	src/draw/widgets/code.c \
	src/draw/widgets/figure.c \
	src/draw/widgets/gauge.c \
	src/draw/widgets/graph.c \
	src/draw/widgets/graph_edges.c \
	src/draw/widgets/graph_layout.c \
	src/draw/widgets/graph_layout.h \
	src/draw/widgets/graph_parts.h \
	src/draw/widgets/grid.c \
	src/draw/widgets/histogram.c \
	src/draw/widgets/image.c \
	src/draw/widgets/lanes.c \
	src/draw/widgets/lanes_layout.c \
	src/draw/widgets/lanes_layout.h \
	src/draw/widgets/note.c \
	src/draw/widgets/scatter.c \
	src/draw/widgets/table.c \
	src/draw/widgets/tape.c \
	src/draw/widgets/tree.c
