# The playground's checks.

.PHONY: test-browser run-browser-tests lint-web

test-browser: ## Install what is missing, and play the playground's games in headless Chromium
	@tools/scripts/packages.sh install build browser library wasm
	@+$(SUBMAKE) run-browser-tests

# One file at a time: each starts a Chromium of its own.
run-browser-tests: all site-files $(NODE_MODULES)
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=1 --test-reporter=spec \
	    tests/browser/*.test.js

# Not under $(BUILD), since src/web/api/types.d.ts names this path.
build/openapi.d.ts: openapi.yaml $(NODE_MODULES)
	$(NODE_BIN)/openapi-typescript $< --root-types --root-types-no-schema-prefix --output $@

lint-web: build/openapi.d.ts ## Check the JavaScript in src against the types in openapi.yaml
	$(NODE_BIN)/tsc --project tools
	$(NODE_BIN)/tsc --project tools/tsconfig.npm.json
