# `make setup GOAL` installs what GOAL needs, and nothing else: the packages in NEEDS_build, and
# those in NEEDS_GOAL, which stands beside each goal's rule. Goals wait for it through `libraries`.

NEEDS_build := gcc libc6-dev pkg-config libmicrohttpd-dev libcjson-dev libgmp-dev zlib1g-dev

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
