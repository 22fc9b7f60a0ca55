libfods_a_SOURCES += \
	src/review/store.c \
	src/review/store.h
