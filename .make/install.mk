# Installing, and the source tarball.

PREFIX ?= /usr/local
INSTALLED_DAEMON = $(DESTDIR)$(PREFIX)/bin/puzzled
INSTALLED_MANUAL = $(DESTDIR)$(PREFIX)/share/man/man1/puzzled.1
RELEASE := puzzled-$(VERSION)

NEEDS_dist := git:git

.PHONY: install uninstall dist

install: $(BUILD)/puzzled ## install the daemon and its man page under PREFIX, within DESTDIR
	install -D -m 755 $< "$(INSTALLED_DAEMON)"
	install -D -m 644 docs/puzzled.1 "$(INSTALLED_MANUAL)"

uninstall: ## remove them
	rm -f "$(INSTALLED_DAEMON)" "$(INSTALLED_MANUAL)"

dist: | $(AFTER_SETUP) ## pack the last commit as a tarball
	@mkdir -p $(BUILD)
	git archive --prefix=$(RELEASE)/ --output=$(BUILD)/$(RELEASE).tar.gz HEAD
