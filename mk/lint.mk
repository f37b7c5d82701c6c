.PHONY: format lint lint-format lint-c lint-scripts

C_FILES := $(sort $(shell find include src tests bench -name '*.[ch]' 2>/dev/null))
SHELL_FILES := $(wildcard .ci/run scripts/*.sh deploy/*/*.sh tests/*/*.sh)

format: ## Format the C files in place
	clang-format -i $(C_FILES)

lint: ## Install what is missing, and run the format check, the linters and the type checkers
	@scripts/packages.sh install build solver test lint
	@+$(SUBMAKE) lint-format lint-scripts lint-web lint-openapi
	@+$(SUBMAKE) lint-c BUILD=$(BUILD)/lint WERROR=1

lint-format:
	@clang-format --dry-run -Werror $(C_FILES)

lint-c: all $(addprefix tidy/,$(filter %.c,$(C_FILES)))

tidy/%.c:
	@echo "TIDY $*.c"
	@clang-tidy --quiet $*.c -- $(LANGUAGE) -Itests -fno-caret-diagnostics

lint-scripts: $(NODE_MODULES)
	shellcheck -x $(SHELL_FILES)
	$(NODE_BIN)/eslint --config tools/eslint.config.js .
