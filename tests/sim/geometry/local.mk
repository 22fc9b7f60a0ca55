fods_tests_SOURCES += \
	tests/sim/geometry/ball.c \
	tests/sim/geometry/diagonalise.c \
	tests/sim/geometry/gaussian.c \
	tests/sim/geometry/greedy.c \
	tests/sim/geometry/pca.c \
	tests/sim/geometry/power_iteration.c \
	tests/sim/geometry/random_projection.c \
	tests/sim/geometry/samples.c \
	tests/sim/geometry/samples.h \
	tests/sim/geometry/spectral_clustering.c \
	tests/sim/geometry/svd.c
