libfods_a_SOURCES += \
	src/draw/canvas.c \
	src/draw/canvas.h \
	src/draw/digits.c \
	src/draw/digits.h \
	src/draw/layout.c \
	src/draw/layout.h \
	src/draw/paint.c \
	src/draw/paint.h \
	src/draw/paragraph.c \
	src/draw/paragraph.h \
	src/draw/picture.c \
	src/draw/picture.h \
	src/draw/plot.c \
	src/draw/plot.h \
	src/draw/shapes.c \
	src/draw/shapes.h \
	src/draw/surface.c \
	src/draw/surface.h \
	src/draw/theme.c \
	src/draw/theme.h \
	src/draw/tween.c \
	src/draw/tween.h \
	src/draw/widget.c \
	src/draw/widget.h \
	src/draw/words.c \
	src/draw/words.h
