# The playground's checks.

.PHONY: test-browser run-browser-tests lint-web

test-browser: ## Install what is missing, and play the playground's games in headless Chromium
	@scripts/packages.sh install build solver browser
	@+$(SUBMAKE) run-browser-tests

# One file at a time: each starts a Chromium of its own.
run-browser-tests: all $(NODE_MODULES)
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=1 --test-reporter=spec \
	    tests/browser/*.test.js

lint-web: $(NODE_MODULES) ## Check the types of the playground's JavaScript
	$(NODE_BIN)/tsc --project tools
