libfods_a_SOURCES += \
	src/sim/weights/boosting.c \
	src/sim/weights/border.c \
	src/sim/weights/chapter.c \
	src/sim/weights/committee.c \
	src/sim/weights/committee.h \
	src/sim/weights/exp3.c \
	src/sim/weights/experts.c \
	src/sim/weights/experts.h \
	src/sim/weights/given.c \
	src/sim/weights/given.h \
	src/sim/weights/learner.c \
	src/sim/weights/learner.h \
	src/sim/weights/least_error.c \
	src/sim/weights/mwu.c \
	src/sim/weights/payoffs.c \
	src/sim/weights/payoffs.h \
	src/sim/weights/sign.c \
	src/sim/weights/weighted_majority.c \
	src/sim/weights/weights.c \
	src/sim/weights/weights.h
