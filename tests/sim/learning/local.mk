fods_tests_SOURCES += \
	tests/sim/learning/compress.c \
	tests/sim/learning/decision_tree.c \
	tests/sim/learning/facts.c \
	tests/sim/learning/k_means.c \
	tests/sim/learning/knn.c \
	tests/sim/learning/normal_form.c \
	tests/sim/learning/perceptron.c \
	tests/sim/learning/smallest_tree.c \
	tests/sim/learning/svm.c \
	tests/sim/learning/working.c
