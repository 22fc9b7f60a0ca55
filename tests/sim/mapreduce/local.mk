fods_tests_SOURCES += \
	tests/sim/mapreduce/algebra.c \
	tests/sim/mapreduce/engine.c \
	tests/sim/mapreduce/facts.c \
	tests/sim/mapreduce/hypercube.c \
	tests/sim/mapreduce/mapreduce.c \
	tests/sim/mapreduce/matrix_product.c \
	tests/sim/mapreduce/pictures.c \
	tests/sim/mapreduce/programs.c \
	tests/sim/mapreduce/working.c
