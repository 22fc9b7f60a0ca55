libfods_a_SOURCES += \
	src/lesson/checker.c \
	src/lesson/checker.h \
	src/lesson/commands.c \
	src/lesson/commands.h \
	src/lesson/completion.c \
	src/lesson/course.c \
	src/lesson/course.h \
	src/lesson/lesson.c \
	src/lesson/lesson.h \
	src/lesson/markdown.c \
	src/lesson/player.c \
	src/lesson/player.h \
	src/lesson/prose.c \
	src/lesson/prose.h \
	src/lesson/question.c \
	src/lesson/question.h \
	src/lesson/scene.c \
	src/lesson/scene.h \
	src/lesson/scope.c \
	src/lesson/show.c \
	src/lesson/show.h \
	src/lesson/view.c \
	src/lesson/view.h
