# Tests and checks of the web page and of openapi.yaml. Building the page itself needs no Node.

WEB := tests/web
WEB_TOOLS := $(WEB)/node_modules/.bin
WEB_INSTALLED := $(WEB)/node_modules/.package-lock.json
CONTRACT_TYPES := $(WEB)/generated/contract.d.ts
SAMPLE_CLIENT := $(WEB)/generated/client.js
PRETTIER := $(WEB_TOOLS)/prettier --print-width 100 --ignore-path $(WEB)/.gitignore \
            '{server,tests}/web/**/*.{js,ts}'

# Ubuntu's package has another name, and installs a snap that may not run, as in a container.
CHROMIUM_PACKAGE = $(if $(shell grep -s '^ID.*ubuntu' /etc/os-release),chromium-browser,chromium)
find_chromium = for name in chromium chromium-browser google-chrome; do \
	    $$name --version >/dev/null 2>&1 && command -v $$name && break; done

NEEDS_lint-web := nodejs:node npm:npm
NEEDS_test-web = $(NEEDS_lint-web) curl:curl \
                 $(if $(CHROMIUM)$(shell $(find_chromium)),,$(CHROMIUM_PACKAGE))
NEEDS_lint += $(NEEDS_lint-web)
NEEDS_test += $(NEEDS_test-web)

.PHONY: test-web lint-web format-web web-tools node-version

test: test-web
lint: lint-web

test-web: $(BUILD)/puzzled $(SAMPLE_CLIENT) ## test the page in Chromium, and replies against openapi.yaml
	PUZZLED=$(BUILD)/puzzled CHROMIUM="$${CHROMIUM:-$$($(find_chromium))}" \
	    node --test --test-reporter=spec $(sort $(wildcard $(WEB)/*.test.js))

lint-web: $(CONTRACT_TYPES) $(SAMPLE_CLIENT) ## check the page's types and style, and openapi.yaml
	$(WEB_TOOLS)/tsc --project server/web
	$(PRETTIER) --check
	$(WEB_TOOLS)/eslint --config $(WEB)/eslint.config.js --max-warnings 0 server/web $(WEB)
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    $(WEB_TOOLS)/redocly lint --config $(WEB)/redocly.yaml openapi.yaml

format-web: $(WEB_INSTALLED) ## reformat the JavaScript
	$(PRETTIER) --write --log-level warn

web-tools: $(SAMPLE_CLIENT)

$(CONTRACT_TYPES): openapi.yaml $(WEB_INSTALLED)
	$(WEB_TOOLS)/openapi-typescript $< --output $@

$(SAMPLE_CLIENT): $(WEB)/client.ts $(WEB)/tsconfig.json $(CONTRACT_TYPES)
	$(WEB_TOOLS)/tsc --project $(WEB)

$(WEB_INSTALLED): $(WEB)/package-lock.json | node-version
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

node-version: $(AFTER_SETUP)
	@$(call require,node:18.19,make setup test)
