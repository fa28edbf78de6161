# Tests and checks of the web page and of openapi.yaml. Building the page itself needs no Node.

WEB := tests/web
WEB_TOOLS := $(WEB)/node_modules/.bin
WEB_INSTALLED := $(WEB)/node_modules/.package-lock.json
CONTRACT_TYPES := $(WEB)/generated/contract.d.ts
SAMPLE_CLIENT := $(WEB)/generated/client.js
PRETTIER := $(WEB_TOOLS)/prettier --print-width 100 --ignore-path $(WEB)/.gitignore \
            '{server,tests}/web/**/*.{js,ts}'

# Ubuntu's packages have other names, and install snaps, which may not run, as in a container.
# So a browser counts only if it runs. $(call first_that_runs,programs) is a shell command.
IS_UBUNTU = $(shell grep -s '^ID.*ubuntu' /etc/os-release)
first_that_runs = for name in $(1); do \
	    $$name --version >/dev/null 2>&1 && command -v $$name && break; done
find_chromium = $(call first_that_runs,chromium chromium-browser google-chrome)
find_firefox = $(call first_that_runs,firefox-esr firefox)

NEEDS_lint-web := nodejs:node npm:npm
NEEDS_test-web = $(NEEDS_lint-web) curl:curl \
    $(if $(CHROMIUM)$(shell $(find_chromium)),,$(if $(IS_UBUNTU),chromium-browser,chromium)) \
    $(if $(FIREFOX)$(shell $(find_firefox)),,$(if $(IS_UBUNTU),firefox,firefox-esr))
NEEDS_lint += $(NEEDS_lint-web)
NEEDS_test += $(NEEDS_test-web)

.PHONY: test-web lint-web format-web web-tools node-version

test: test-web
lint: lint-web

test-web: $(BUILD)/puzzled $(SAMPLE_CLIENT) ## test the page in Chromium and Firefox, and replies against openapi.yaml
	PUZZLED=$(BUILD)/puzzled CHROMIUM="$${CHROMIUM:-$$($(find_chromium))}" \
	    FIREFOX="$${FIREFOX:-$$($(find_firefox))}" \
	    node --test --test-concurrency=2 --test-reporter=spec $(sort $(wildcard $(WEB)/*.test.js))

lint-web: $(CONTRACT_TYPES) $(SAMPLE_CLIENT) ## check the page's types and style, and openapi.yaml
	$(WEB_TOOLS)/tsc --project server/web
	$(PRETTIER) --check
	$(WEB_TOOLS)/eslint --config $(WEB)/eslint.config.js --max-warnings 0 server/web $(WEB)
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    $(WEB_TOOLS)/redocly lint --config $(WEB)/redocly.yaml openapi.yaml

format-web: $(WEB_INSTALLED) ## reformat the JavaScript
	$(PRETTIER) --write --log-level warn

# What both test-web and lint-web need.
web-tools: $(SAMPLE_CLIENT)

$(CONTRACT_TYPES): openapi.yaml $(WEB_INSTALLED)
	$(WEB_TOOLS)/openapi-typescript $< --output $@

$(SAMPLE_CLIENT): $(WEB)/client.ts $(WEB)/tsconfig.json $(CONTRACT_TYPES)
	$(WEB_TOOLS)/tsc --project $(WEB)

$(WEB_INSTALLED): $(WEB)/package-lock.json | node-version
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

node-version: $(AFTER_SETUP)
	@$(call require,node:18.19,make setup test)
