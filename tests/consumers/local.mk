EXTRA_DIST += tests/consumers/exports.py

check-exports: fods
	$(srcdir)/bootstrap install-packages python3 chromium asciinema texlive-latex-base poppler-utils
	/usr/bin/python3 -B $(srcdir)/tests/consumers/exports.py ./fods

.PHONY: check-exports
