# The checks that hold openapi.yaml and the server to each other.

.PHONY: lint-openapi test-contract

lint-openapi: node_modules/.package-lock.json ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true npx redocly lint openapi.yaml

test-contract: all node_modules/.package-lock.json ## Test the server and a generated client against openapi.yaml
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=2 --test-reporter=spec \
	    tests/contract/*.test.js
