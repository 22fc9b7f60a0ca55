fods_SOURCES += \
	src/tui/app.c \
	src/tui/app.h \
	src/tui/display.c \
	src/tui/editor_screen.c \
	src/tui/events.c \
	src/tui/events.h \
	src/tui/footer.c \
	src/tui/footer.h \
	src/tui/help_screen.c \
	src/tui/keys.c \
	src/tui/keys.h \
	src/tui/map_screen.c \
	src/tui/plane_editor.c \
	src/tui/plane_editor.h \
	src/tui/player_hints.c \
	src/tui/player_hints.h \
	src/tui/player_screen.c \
	src/tui/prompt.c \
	src/tui/prompt.h \
	src/tui/screens.h \
	src/tui/search_screen.c \
	src/tui/study.c \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/trials_screen.c
