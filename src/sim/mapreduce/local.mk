libfods_a_SOURCES += \
	src/sim/mapreduce/algebra.c \
	src/sim/mapreduce/algebra.h \
	src/sim/mapreduce/amend.c \
	src/sim/mapreduce/amend.h \
	src/sim/mapreduce/chapter.c \
	src/sim/mapreduce/engine.c \
	src/sim/mapreduce/engine.h \
	src/sim/mapreduce/engine_variables.c \
	src/sim/mapreduce/filter.c \
	src/sim/mapreduce/filter.h \
	src/sim/mapreduce/hypercube.c \
	src/sim/mapreduce/join.c \
	src/sim/mapreduce/join.h \
	src/sim/mapreduce/lines.c \
	src/sim/mapreduce/lines.h \
	src/sim/mapreduce/mapreduce.c \
	src/sim/mapreduce/matrix_product.c \
	src/sim/mapreduce/pairs.c \
	src/sim/mapreduce/pairs.h \
	src/sim/mapreduce/pictures.c \
	src/sim/mapreduce/pictures.h \
	src/sim/mapreduce/products.c \
	src/sim/mapreduce/products.h \
	src/sim/mapreduce/relations.c \
	src/sim/mapreduce/relations.h \
	src/sim/mapreduce/round.c \
	src/sim/mapreduce/round.h
