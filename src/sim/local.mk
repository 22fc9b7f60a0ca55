libfods_a_SOURCES += \
	src/sim/algorithm.h \
	src/sim/edit.c \
	src/sim/edit.h \
	src/sim/input.c \
	src/sim/input.h \
	src/sim/machine.c \
	src/sim/machine.h \
	src/sim/member.c \
	src/sim/member.h \
	src/sim/parameter.c \
	src/sim/parameter.h \
	src/sim/parameter_file.c \
	src/sim/parameter_file.h \
	src/sim/parameter_text.c \
	src/sim/parameter_text.h \
	src/sim/registry.c \
	src/sim/registry.h \
	src/sim/report.c \
	src/sim/report.h \
	src/sim/setup.c \
	src/sim/setup.h \
	src/sim/timeline.c \
	src/sim/timeline.h \
	src/sim/trials.c \
	src/sim/trials.h
