libfods_a_SOURCES += \
	src/mark/answer.c \
	src/mark/answer.h
