# `make setup GOAL` installs what GOAL needs, and nothing else: the packages in NEEDS_build, and
# those in NEEDS_GOAL, which stands beside each goal's rule. Goals wait for it through `libraries`.

NEEDS_build := gcc libc6-dev pkg-config libmicrohttpd-dev libcjson-dev libgmp-dev zlib1g-dev \
               libzstd-dev libutf8proc-dev

.PHONY: setup libraries

setup: ## install what the goals beside it need, as in `make setup run`
	@.make/install-packages $(sort $(foreach goal,build $(MAKECMDGOALS),$(NEEDS_$(goal))))

libraries: $(filter setup,$(MAKECMDGOALS))
	@$(call require,$(LIBRARIES),make setup)

# $(call require,pkg-config names,the command that installs them)
require = command -v $(PKG_CONFIG) >/dev/null || \
	    { echo "$(PKG_CONFIG) is missing: run '$(2)'." >&2; exit 1; }; \
	for library in $(1); do $(PKG_CONFIG) --exists $$library || \
	    { echo "The library $$library is missing: run '$(2)'." >&2; exit 1; }; done

# $(call unpack,program,package), for packages that would start a server on every address if they
# were installed. WITH_TOOLS, before a command, lets it find them.
TOOLS = $(abspath $(BUILD))/tools
WITH_TOOLS = PATH="$$PATH:/usr/sbin:$(TOOLS)/usr/bin:$(TOOLS)/usr/sbin"
unpack = $(WITH_TOOLS) command -v $(1) >/dev/null || \
	(mkdir -p $(TOOLS) && cd $(TOOLS) && apt-get download -qq $(2) && \
	 dpkg-deb --extract $(2)_*.deb . && rm $(2)_*.deb)
