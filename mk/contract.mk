# The checks that hold openapi.yaml and the server to each other.

.PHONY: lint-openapi test-contract

lint-openapi: $(NODE_MODULES) ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE_BIN)/redocly lint \
	    --config tools/redocly.yaml openapi.yaml

test-contract: all $(NODE_MODULES) ## Test the server and a generated client against openapi.yaml
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=2 --test-reporter=spec \
	    tests/contract/*.test.js
