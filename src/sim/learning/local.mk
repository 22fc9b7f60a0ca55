libfods_a_SOURCES += \
	src/sim/learning/chapter.c \
	src/sim/learning/clusters.c \
	src/sim/learning/clusters.h \
	src/sim/learning/decision_tree.c \
	src/sim/learning/examples.c \
	src/sim/learning/examples.h \
	src/sim/learning/features.c \
	src/sim/learning/features.h \
	src/sim/learning/gain.c \
	src/sim/learning/gain.h \
	src/sim/learning/hull.c \
	src/sim/learning/hull.h \
	src/sim/learning/k_means.c \
	src/sim/learning/perceptron.c \
	src/sim/learning/points.c \
	src/sim/learning/points.h \
	src/sim/learning/tree.c \
	src/sim/learning/tree.h
