if CAN_TEST
check_PROGRAMS = fods-tests
TESTS = fods-tests
else
check-local:
	@echo "The tests need Check and libvterm; install them and configure again." >&2; exit 1
endif

fods_tests_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests -DFODS_PROGRAM='"$(abs_builddir)/fods"' \
	-DFODS_SOURCE='"$(abs_srcdir)"'
fods_tests_CFLAGS = -std=c11 -Wall -Wextra $(TESTING_CFLAGS)
fods_tests_LDADD = $(LDADD) $(TESTING_LIBS)
fods_tests_SOURCES = \
	tests/sim/every_algorithm.c \
	tests/support/main.c \
	tests/support/runs.c \
	tests/support/runs.h \
	tests/support/test.h

include tests/sim/chains/local.mk
include tests/sim/generalisation/local.mk
include tests/sim/geometry/local.mk
include tests/sim/learning/local.mk
include tests/sim/mapreduce/local.mk
include tests/sim/streams/local.mk
include tests/sim/weights/local.mk
