# openapi.yaml, and the checks that hold it, its sources and the server to each other.

.PHONY: openapi lint-openapi test-contract

REDOCLY := REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE_BIN)/redocly \
    --config tools/redocly.yaml
OPENAPI_SOURCES := $(shell find openapi -name '*.yaml')

# No rule makes openapi.yaml itself: it is committed, so that building the server needs no Node.js.
$(BUILD)/openapi.yaml: $(OPENAPI_SOURCES) tools/format-openapi.js $(NODE_MODULES)
	@mkdir -p $(@D)
	$(REDOCLY) bundle openapi/root.yaml --component-renaming-conflicts-severity error \
	    --output $(BUILD)/openapi.json
	node tools/format-openapi.js $(BUILD)/openapi.json >$@

openapi: $(BUILD)/openapi.yaml ## Bundle the sources in openapi/ into openapi.yaml
	cp $< openapi.yaml

lint-openapi: $(BUILD)/openapi.yaml ## Lint the sources in openapi/, and check that openapi.yaml is current
	$(REDOCLY) lint openapi/root.yaml
	@diff -u openapi.yaml $< || { echo "openapi.yaml is stale: edit openapi/, and run 'make openapi'." >&2; exit 1; }

test-contract: all $(NODE_MODULES) ## Test the server and a generated client against openapi.yaml
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=2 --test-reporter=spec \
	    tests/contract/*.test.js
