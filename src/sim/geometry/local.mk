libfods_a_SOURCES += \
	src/sim/geometry/ball.c \
	src/sim/geometry/bidiagonal.c \
	src/sim/geometry/bidiagonal.h \
	src/sim/geometry/chapter.c \
	src/sim/geometry/climb.c \
	src/sim/geometry/climb.h \
	src/sim/geometry/cloud.c \
	src/sim/geometry/cloud.h \
	src/sim/geometry/diagonalise.c \
	src/sim/geometry/eigen.c \
	src/sim/geometry/eigen.h \
	src/sim/geometry/eigenspace.c \
	src/sim/geometry/eigenspace.h \
	src/sim/geometry/gaussian.c \
	src/sim/geometry/matrices.c \
	src/sim/geometry/matrices.h \
	src/sim/geometry/normals.c \
	src/sim/geometry/normals.h \
	src/sim/geometry/pca.c \
	src/sim/geometry/power_iteration.c \
	src/sim/geometry/random_projection.c \
	src/sim/geometry/spectral_clustering.c \
	src/sim/geometry/subspace.c \
	src/sim/geometry/subspace.h \
	src/sim/geometry/subspace_variables.c \
	src/sim/geometry/svd.c
