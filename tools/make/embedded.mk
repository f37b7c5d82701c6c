# The checks of the C library and the npm package, each as its user gets it.

.PHONY: test-embedded

# The test's own copy of the library, in which ThreadSanitizer can see a race.
RACE_CHECKED = BUILD=$(BUILD)/tsan CFLAGS='$(SANITIZED) -fsanitize=thread' CJSON_SOURCE=$(CJSON)

test-embedded: ## Install the C library and the npm package, and compare them with the server
	@tools/scripts/packages.sh install build test python
	@rm -rf $(BUILD)/installed
	@+$(SUBMAKE) install PREFIX=/opt DESTDIR=$(abspath $(BUILD))/installed LIBRARY=yes
	@+$(SUBMAKE) wasm $(BUILD)/locales/de_DE
	@+$(SUBMAKE) $(BUILD)/tsan/libcardrules.a $(RACE_CHECKED)
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=2 --test-reporter=spec \
	    tests/embedded/*.test.js
