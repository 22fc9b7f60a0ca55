fods_tests_SOURCES += \
	tests/sim/learning/decision_tree.c \
	tests/sim/learning/k_means.c \
	tests/sim/learning/perceptron.c
