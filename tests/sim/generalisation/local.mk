fods_tests_SOURCES +=
