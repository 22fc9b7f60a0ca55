EXTRA_PROGRAMS = fods-bench
fods_bench_SOURCES = tests/bench/screen.c tests/support/pty.c
fods_bench_CPPFLAGS = $(fods_tests_CPPFLAGS)
fods_bench_CFLAGS = $(fods_tests_CFLAGS)
fods_bench_LDADD = $(fods_tests_LDADD)
CLEANFILES += fods-bench

bench-screen: fods fods-bench
	./fods-bench

clean-local:
	rm -rf bench-data

.PHONY: bench-screen
