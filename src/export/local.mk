libfods_a_SOURCES += \
	src/export/escape.c \
	src/export/escape.h \
	src/export/json.c \
	src/export/json.h \
	src/export/plain.c \
	src/export/plain.h \
	src/export/tabular.c \
	src/export/tabular.h
